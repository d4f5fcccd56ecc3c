// Setting a Lethe scene through the public API, and finding its controls by their labels.
import type { Locator } from "@playwright/test";
import type { Seat, Table } from "../support/index.ts";

const MARA = { name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" };

export const THREATS = ["The lamp dies", "They hear us"];

export async function createSurvivor(gm: Seat, player?: string, details = {}): Promise<string> {
  const uuid = await gm.evaluate(async (survivor) => (await game.system.api.lethe.createSurvivor(survivor)).uuid, {
    ...MARA,
    ...details,
  });
  if (player) await gm.give(uuid, player);
  return uuid;
}

/** A GM, Player 1 with their survivor Mara, and any other users named. */
export async function seatMara(table: Table, ...users: string[]) {
  const [gm, player, ...others] = await table.joinAll("Gamemaster", "Player 1", ...users);
  const mara = await createSurvivor(gm, "Player 1");
  await table.rest();
  return { gm, player, others, mara };
}

export const createItem = (gm: Seat, type: string, name: string, system = {}): Promise<string> =>
  gm.evaluate(async (item) => (await Item.create(item)).uuid, { type, name, system });

/** Rolls these faces, and gives the id of the card. */
export async function roll(seat: Seat, uuid: string, faces: number[], action = {}): Promise<string> {
  await seat.forceDice(...faces);
  return seat.evaluate(
    async ([uuid, action]) => (await game.system.api.lethe.rollAction(fromUuidSync(uuid), action)).id,
    [uuid, { threats: THREATS, ...action }],
  );
}

const confirm = (seat: Seat, id: string, how: object) =>
  seat.evaluate(([id, how]) => game.system.api.lethe.confirmAction(game.messages.get(id), how), [id, how]);

/** Rolls a push of one die against one threat, which will cost its face. */
export const rollPush = (seat: Seat, uuid: string, face: number) =>
  roll(seat, uuid, [face], { threats: ["The floor gives"], push: true });

/** A whole push that costs this much. */
export async function pay(seat: Seat, uuid: string, cost: number, forget?: string) {
  const id = await rollPush(seat, uuid, cost);
  await confirm(seat, id, { placement: [0], forget });
  return id;
}

export const status = (seat: Seat, uuid: string) =>
  seat.evaluate((uuid) => game.system.api.lethe.status(fromUuidSync(uuid)), uuid);

export const oblivion = async (seat: Seat, uuid: string) => (await status(seat, uuid)).oblivion;

export const countCards = (seat: Seat, type: string) =>
  seat.evaluate((type) => game.messages.filter((message) => message.type === type).length, type);

/** All that is stored of a survivor and in chat, to show that nothing was written. */
export const stored = (seat: Seat, uuid: string) =>
  seat.evaluate(
    (uuid) => [
      fromUuidSync(uuid).toObject(),
      game.messages.filter(({ type }) => type !== "welcome").map(({ id }) => id),
    ],
    uuid,
  );

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });

export const tick = (within: Locator, name: string) => within.getByRole("checkbox", { name, exact: true });

export const field = (within: Locator, name: string) => within.getByRole("textbox", { name, exact: true });

export const panel = (seat: Seat) => seat.getByRole("region", { name: "Action", exact: true });

export const answerField = (seat: Seat) => field(panel(seat), "Suggest a threat");

export async function suggest(seat: Seat, ...threats: string[]) {
  for (const text of threats) {
    await enter(answerField(seat), text);
    await tick(panel(seat), text).waitFor();
  }
}

/** Begins an action with Nurse on the survivor's sheet, asks the table and names these threats. Gives the sheet. */
export async function ask(seat: Seat, uuid: string, attempt: string, ...threats: string[]) {
  const sheet = await seat.open(uuid);
  await button(sheet, "Nurse").click();
  await enter(field(panel(seat), "What do you attempt?"), attempt);
  await suggest(seat, ...threats);
  return sheet;
}

export const die = (within: Locator, face: number) => within.getByRole("button", { name: `Die showing ${face}` });

/** A threat as the button on which a die is placed. */
export const threat = (within: Locator, text: string) => within.getByRole("button").filter({ hasText: text });

/** A threat's line, with its fate, for anyone who can see it. */
export const fate = (within: Locator, text: string) => within.getByRole("listitem").filter({ hasText: text });

export const track = (within: Locator) => within.getByRole("group", { name: "Oblivion" }).getByRole("status");

export const cardSaying = (seat: Seat, text: string | RegExp) => seat.cards().filter({ hasText: text });

export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

export const forgettingScreen = (seat: Seat) => seat.locator("#ol-forgetting");

/** The choice opens by itself for the user who confirmed the push. */
export async function chooseToForget(seat: Seat, trait: string) {
  for (const name of [`Forget ${trait}`, `Let “${trait}” go`]) await button(forgettingScreen(seat), name).click();
}

/** Opens the journey's window by its key, and gives one survivor's row, unfolded. */
export async function survivorRow(gm: Seat, name = "Mara") {
  await gm.keyboard.press("Shift+KeyL");
  const row = gm.window("Journey:").getByRole("group", { name, exact: true });
  const toggle = row.getByRole("button", { name: "More:" });
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  return row;
}
