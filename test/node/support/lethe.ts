// A survivor, and short ways to the public API and to the controls of an action.
import { button, enter, field, press, shortcut } from "./controls.ts";
import { settled } from "./documents.ts";
import type { Client, Locator, Table } from "./index.ts";

const MARA = { name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" };

export const THREATS = ["The lamp dies", "They hear us"];

export async function createSurvivor(gm: Client, player?: string, details = {}): Promise<string> {
  const { uuid } = await settled(gm, gm.api.lethe.createSurvivor({ ...MARA, ...details }));
  if (player) await gm.give(uuid, player);
  return uuid;
}

/** A GM, Player 1 with their survivor Mara, and any other users named. */
export async function seatMara(table: Table, ...users: string[]) {
  const [gm, player, ...others] = await table.joinAll("Gamemaster", "Player 1", ...users);
  return { gm, player, others, mara: await createSurvivor(gm, "Player 1") };
}

/** Rolls these faces, and gives the id of the card. */
export async function rollAction(client: Client, uuid: string, faces: number[], action = {}): Promise<string> {
  client.forceDice(...faces);
  return (await settled(client, client.api.lethe.rollAction(client.get(uuid), { threats: THREATS, ...action }))).id;
}

export const confirmAction = (client: Client, id: string, how: object) =>
  settled(client, client.api.lethe.confirmAction(client.game.messages.get(id), how));

export const undoAction = (client: Client, id: string) =>
  settled(client, client.api.lethe.undoAction(client.game.messages.get(id)));

/** Rolls a push of one die against one threat, which will cost its face. */
export const rollPush = (client: Client, uuid: string, face: number, action = {}) =>
  rollAction(client, uuid, [face], { threats: ["The floor gives"], push: true, ...action });

/** A whole push that costs this much. */
export async function pay(client: Client, uuid: string, cost: number, forget?: string, action = {}) {
  const id = await rollPush(client, uuid, cost, action);
  await confirmAction(client, id, { placement: [0], forget });
  return id;
}

/** Two pushes that fill the track and take a trait. */
export async function forget(client: Client, uuid: string, trait: string, action = {}) {
  await pay(client, uuid, 4, undefined, action);
  await pay(client, uuid, 4, trait, action);
}

export const forgettingScreen = (client: Client) => client.page.locator("#ol-forgetting");

/** Opens the choice and picks a trait. Gives the button that forgets it. */
export async function pickToForget(client: Client, within: Locator, trait: string) {
  await press(within, "Choose what to forget");
  await press(forgettingScreen(client), `Forget ${trait}`);
  return button(forgettingScreen(client), `Let “${trait}” go`);
}

export async function chooseToForget(client: Client, within: Locator, trait: string) {
  await (await pickToForget(client, within, trait)).click();
}

/** Writes the chronicle, and gives the headings and lines of all its pages. */
export async function storyLines(gm: Client): Promise<string[]> {
  const { pages } = await settled(gm, gm.api.writeChronicle());
  const html = pages.map(({ text }) => text.content).join("");
  const page = new gm.globals.DOMParser().parseFromString(html, "text/html");
  return [...page.querySelectorAll("h2, p")].map(({ textContent }) => textContent);
}

export const statusOf = (client: Client, uuid: string) => client.api.lethe.status(client.get(uuid));

export const oblivion = (client: Client, uuid: string) => statusOf(client, uuid).oblivion;

export const panel = (client: Client) => client.page.locator('section[aria-label="Action"]');

export const answerField = (client: Client) => field(panel(client), "Suggest a threat");

export async function suggest(client: Client, ...threats: string[]) {
  for (const text of threats) await enter(answerField(client), text);
}

/** Begins an action with Nurse on the survivor's sheet, asks the table and names these threats. Gives the sheet. */
export async function ask(client: Client, uuid: string, attempt: string, ...threats: string[]) {
  const sheet = await client.open(uuid);
  await press(sheet, "Nurse");
  await enter(field(panel(client), "What do you attempt?"), attempt);
  await suggest(client, ...threats);
  return sheet;
}

/** Opens a rolled action by its card, and gives the panel. */
export async function goTo(client: Client, id: string) {
  await press(client.card(id), "Go to the action");
  return panel(client);
}

/** Puts the die in hand on each of these threats in turn. */
export async function place(client: Client, ...threats: string[]) {
  for (const text of threats) await threat(panel(client), text).click();
}

export const die = (within: Locator, face: number) => within.getByRole("button", { name: `Die showing ${face}` });

/** A threat as the button on which a die is placed. */
export const threat = (within: Locator, hasText: string) => within.getByRole("button").filter({ hasText });

/** A threat's line, with its fate, for anyone who can see it. */
export const fate = (within: Locator, hasText: string) => within.getByRole("listitem").filter({ hasText });

export const track = (within: Locator) => within.getByRole("group", { name: "Oblivion" }).getByRole("status");

/** Opens the journey's window, and gives one survivor's row, unfolded. One who is not listed gets a seat first. */
export async function survivorRow(gm: Client, name = "Mara") {
  await shortcut(gm, "Journey");
  const journey = gm.window("Journey:");
  const row = journey.getByRole("group", { name, exact: true });
  if (!(await row.elements()).length) await press(journey, "Party", `Add ${name}`, "Situation");
  const toggle = row.locator('[aria-expanded="false"]');
  if ((await toggle.elements()).length) await toggle.click();
  return row;
}
