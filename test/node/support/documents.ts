// Reading and writing documents through Foundry's globals. A helper that writes leaves the table at rest.
import type { Client } from "./index.ts";

/** Gives the result of a write, once every client has heard of it. */
export async function settled(client: Client, write) {
  const result = await write;
  await client.rest();
  return result;
}

export const createDocument = async (client: Client, kind: string, data: object) =>
  (await settled(client, client.CONFIG[kind].documentClass.create(data))).uuid;

export const createItem = (client: Client, type: string, name: string, system = {}) =>
  createDocument(client, "Item", { type, name, system });

export const addItem = (client: Client, uuid: string, data: object) =>
  settled(client, client.get(uuid).createEmbeddedDocuments("Item", [data]));

export const update = (client: Client, uuid: string, changes: object) =>
  settled(client, client.get(uuid).update(changes));

export const deleteDocument = (client: Client, uuid: string) => settled(client, client.get(uuid).delete());

export const clearChat = (gm: Client) => settled(gm, gm.globals.ChatMessage.deleteDocuments([], { deleteAll: true }));

export const setSetting = (gm: Client, key: string, value: unknown) =>
  settled(gm, gm.game.settings.set(gm.game.system.id, key, value));

export const itemUuid = (client: Client, uuid: string, name: string) => client.get(uuid).items.getName(name).uuid;

/** The names of an actor's items of one type. */
export const itemNames = (client: Client, uuid: string, type: string) =>
  client.get(uuid).items.contents.flatMap((item) => (item.type === type ? item.name : []));

export const countCards = (client: Client, type: string) =>
  client.game.messages.filter((message) => message.type === type).length;

export const stored = async (client: Client, uuid: string) => (await client.globals.fromUuid(uuid)).toObject();

/** A document in one of the system's compendiums, by its name or as the first of its type. */
export async function packed(client: Client, pack: string, nameOrType: string) {
  const documents = await client.game.packs.get(`${client.game.system.id}.${pack}`).getDocuments();
  return documents.find(({ name, type }) => [name, type].includes(nameOrType));
}

/** The ways in which an exported actor comes into a world. Each takes the exported text, and gives the actor's uuid. */
export const IMPORTS = {
  async "a JSON file"(gm: Client, json: string) {
    const blank = await createDocument(gm, "Actor", { type: JSON.parse(json).type, name: "Blank" });
    await settled(gm, gm.get(blank).importFromJSON(json));
    return blank;
  },

  async "a world compendium"(gm: Client, json: string) {
    const { CompendiumCollection } = gm.foundry.documents.collections;
    const pack =
      gm.game.packs.get("world.guests") ??
      (await CompendiumCollection.createCompendium({ label: "Guests", name: "guests", type: "Actor" }));
    const { id } = await pack.importDocument(new gm.CONFIG.Actor.documentClass(JSON.parse(json)));
    return (await settled(gm, gm.game.actors.importFromCompendium(pack, id))).uuid;
  },
};

/** The text of the file that Foundry's Export Data saves. */
export const exported = (client: Client, uuid: string) => JSON.stringify(client.get(uuid).toCompendium());
