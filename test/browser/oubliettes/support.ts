// What the tests of Ouroboros & Oubliettes share: a party, and short ways to the public API and the tracker.
import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table } from "../support/index.ts";

const DELVERS = {
  Wren: { goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Get home" },
  Osk: { goodAt: "Brawling", badAt: "Reading", thing: "Maul", goal: "Pay the debt" },
  Ilse: { goodAt: "Old lore", badAt: "Running", thing: "Lantern", goal: "Find the book" },
  Tam: { goodAt: "Sneaking", badAt: "Waiting", thing: "Lockpicks", goal: "Be famous" },
};

/** Creates delvers and gives their uuids. The first is Player 1's, the second Player 2's, and so on. */
export async function createDelvers(table: Table, gm: Seat, ...names: (keyof typeof DELVERS)[]) {
  const uuids = [];
  for (const [index, name] of names.entries()) {
    const delver = { name, description: `${name} goes down shafts.`, ...DELVERS[name] };
    const uuid = await gm.evaluate(async (data) => (await game.system.api.oubliettes.createDelver(data)).uuid, delver);
    await gm.give(uuid, `Player ${index + 1}`);
    uuids.push(uuid);
  }
  await table.rest();
  return uuids;
}

/** Starts a scene, and gives its uuid and its campaign's. */
export async function startScene(table: Table, gm: Seat, uuids: string[], options = {}) {
  const started = await gm.evaluate(
    async ([uuids, options]) => {
      const party = uuids.map((uuid) => fromUuidSync(uuid));
      const scene = await game.system.api.oubliettes.startScene({
        name: "The shaft",
        dangerous: true,
        party,
        ...options,
      });
      return { scene: scene.uuid, campaign: scene.parent.uuid };
    },
    [uuids, options],
  );
  await table.rest();
  return started;
}

export async function endScene(table: Table, gm: Seat) {
  await table.rest();
  const ending = await gm.evaluate(() => game.system.api.oubliettes.endScene());
  await table.rest();
  return ending;
}

/** Rolls these faces as a macro would, and gives the id of the card. */
export async function roll(seat: Seat, uuid: string, faces: number[], ...using: string[]) {
  await seat.forceDice(...faces);
  return seat.evaluate(
    async ([uuid, using]) => (await game.system.api.oubliettes.rollTrial(await fromUuid(uuid), { using })).id,
    [uuid, using],
  );
}

/** One plain roll for each face. Gives the ids of the cards. */
export async function rollEach(seat: Seat, uuid: string, ...faces: number[]) {
  const ids = [];
  for (const face of faces) ids.push(await roll(seat, uuid, [face]));
  return ids;
}

export const status = (seat: Seat) => seat.evaluate(() => game.system.api.oubliettes.sceneStatus());

export const messageCount = (seat: Seat) => seat.evaluate(() => game.messages.size);

/** The names of an actor's items of one type. */
export const itemNames = (seat: Seat, uuid: string, type: string) =>
  seat.evaluate(
    ([uuid, type]) =>
      fromUuidSync(uuid)
        .items.filter((item) => item.type === type)
        .map(({ name }) => name),
    [uuid, type],
  );

export const itemUuid = (seat: Seat, uuid: string, name: string) =>
  seat.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).uuid, [uuid, name]);

/** Adds a scar or, given the name of a bonus, a wound that suspends it. */
export const addWound = (seat: Seat, uuid: string, name: string) =>
  seat.evaluate(
    async ([uuid, name]) => {
      const delver = fromUuidSync(uuid);
      const system = { bonus: delver.items.getName(name)?.id ?? "" };
      await delver.createEmbeddedDocuments("Item", [{ type: "wound", name, system }]);
    },
    [uuid, name],
  );

/** The first document of a type in one of the system's compendiums. */
export const packed = (seat: Seat, pack: string, type: string) =>
  seat.evaluate(
    async ([pack, type]) => {
      const documents = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
      const { uuid, name, system } = documents.find((document) => document.type === type);
      return { uuid, name, description: system.description };
    },
    [pack, type],
  );

export const closeSheet = (seat: Seat, uuid: string) =>
  seat.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), uuid);

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

export const box = (within: Locator, name: string) => within.getByRole("textbox", { name, exact: true });

export const tick = (within: Locator, name: string) => within.getByRole("checkbox", { name, exact: true });

/** A delver's or a prepared scene's row on the tracker. */
export const row = (tracker: Locator, name: string) => tracker.getByRole("listitem", { name, exact: true });

/** The tracker's meter, in words. */
export const meter = (tracker: Locator) => tracker.getByRole("status");

export const odds = (tracker: Locator) => tracker.getByRole("list", { name: "Odds" }).getByRole("listitem");

export const cardsWith = (seat: Seat, text: string | RegExp) => seat.cards().filter({ hasText: text });

/** Clicks buttons in turn, letting the table come to rest after each. */
export async function press(table: Table, within: Locator, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await button(within, name).click();
    await table.rest();
  }
}

/** Types a line and presses Enter. */
export async function enter(table: Table, field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
  await table.rest();
}

/** Answers the dialog that asks this. */
export async function answer(table: Table, seat: Seat, question: string, reply: "Yes" | "No") {
  const dialog = seat.getByRole("dialog").filter({ hasText: question });
  await button(dialog, reply).click();
  await expect(dialog).toHaveCount(0);
  await table.rest();
}

export async function expectRows(tracker: Locator, ...names: string[]) {
  const labels = () => tracker.getByRole("listitem").evaluateAll((rows) => rows.flatMap((row) => row.ariaLabel ?? []));
  await expect.poll(labels).toEqual(names);
}
