/** The world that a table starts with. */
import { asList, deepClone, randomID, type Data } from "../shared/objects.ts";
import { COLLECTIONS } from "../shared/protocol.ts";
import { LEVELS, ROLES } from "../shared/rights.ts";
import type { Pack } from "./packs.ts";

function user(name: string, role: number): Data & { _id: string } {
  return { _id: name.replace(" ", "").padEnd(16, "0"), name, role };
}

const entriesOf = (packs: Pack[], kind: string): Data[] =>
  packs.filter(({ metadata }) => metadata.type === kind).flatMap(({ documents }) => [...documents.values()]);

/** Gives the Scene that an adventure names first, or else the first of all. */
function openingScene(scenes: Data[], adventure: Data): Data | undefined {
  const mentioned = JSON.stringify(adventure).matchAll(/Compendium\.[\w.-]+?\.Scene\.(\w+)/g);
  return [...mentioned].map(([, id]) => scenes.find(({ _id }) => _id === id)).find(Boolean) ?? scenes[0];
}

/** The contents of the first Adventure, with an active Scene. */
function startingContent(packs: Pack[]): Record<string, Data[]> {
  const adventure = deepClone(entriesOf(packs, "Adventure")[0] ?? {});
  const content = Object.fromEntries(Object.values(COLLECTIONS).map((name) => [name, asList(adventure[name])]));
  const scene = openingScene(entriesOf(packs, "Scene"), adventure);
  if (!scene) return content;
  const others = asList(content.scenes).filter(({ _id }) => _id !== scene._id);
  const scenes = [
    { ...deepClone(scene), folder: null, active: true },
    ...others.map((each) => ({ ...each, active: false })),
  ];
  return { ...content, scenes };
}

/** Player n owns a copy of the nth entry of each Actor pack given, and plays the first of these. */
export function newWorld(packs: Pack[]): Data {
  const content = startingContent(packs);
  const players = Array.from({ length: 8 }, (_, index) => user(`Player ${index + 1}`, ROLES.PLAYER));
  const actors = content.actors ?? [];
  for (const pack of packs.filter(({ metadata }) => metadata.type === "Actor")) {
    const entries = [...pack.documents.values()];
    players.forEach((player, index) => {
      const entry = entries[index];
      if (!entry) return;
      const ownership = { default: LEVELS.NONE, [player._id]: LEVELS.OWNER };
      const _id = randomID();
      actors.push({ ...deepClone(entry), _id, folder: null, sort: 0, ownership });
      player.character ??= _id;
    });
  }
  const users = [user("Gamemaster", ROLES.GAMEMASTER), user("Assistant", ROLES.ASSISTANT), ...players];
  return { ...content, users, actors };
}
