// A party of delvers, and short ways to the public API and the tracker.
import { button, enter, field, press, tick, unfold } from "./controls.ts";
import { addItem, settled } from "./documents.ts";
import { expect, type Client, type Locator } from "./index.ts";

const DELVERS = {
  Wren: { goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Get home" },
  Osk: { goodAt: "Brawling", badAt: "Reading", thing: "Maul", goal: "Pay the debt" },
  Ilse: { goodAt: "Old lore", badAt: "Running", thing: "Lantern", goal: "Find the book" },
  Tam: { goodAt: "Sneaking", badAt: "Waiting", thing: "Lockpicks", goal: "Be famous" },
};

/** Creates delvers and gives their uuids. The first is Player 1's, the second Player 2's, and so on. */
export async function createDelvers(gm: Client, ...names: (keyof typeof DELVERS)[]) {
  const uuids = [];
  for (const name of names) {
    const delver = { name, description: `${name} goes down shafts.`, ...DELVERS[name] };
    const { uuid } = await gm.api.oubliettes.createDelver(delver);
    await gm.give(uuid, `Player ${uuids.push(uuid)}`);
  }
  return uuids;
}

/** Starts a scene, and gives its uuid and its campaign's. */
export async function startScene(gm: Client, uuids: string[], options = {}) {
  const party = uuids.map((uuid) => gm.get(uuid));
  const scene = await settled(
    gm,
    gm.api.oubliettes.startScene({ name: "The shaft", dangerous: true, party, ...options }),
  );
  return { scene: scene.uuid, campaign: scene.parent.uuid };
}

export const endScene = (gm: Client) => settled(gm, gm.api.oubliettes.endScene());

export const sceneStatus = (client: Client) => client.api.oubliettes.sceneStatus();

/** Rolls these faces as a macro would, and gives the id of the card. */
export async function rollTrial(client: Client, uuid: string, faces: number[], ...using: string[]) {
  client.forceDice(...faces);
  return (await settled(client, client.api.oubliettes.rollTrial(client.get(uuid), { using }))).id;
}

/** One plain roll for each face. */
export async function rollEach(client: Client, uuid: string, ...faces: number[]) {
  for (const face of faces) await rollTrial(client, uuid, [face]);
}

/** Adds a scar or, given the name of a bonus, a wound that suspends it. */
export function addWound(client: Client, uuid: string, name: string) {
  const bonus = client.get(uuid).items.getName(name)?.id ?? "";
  return addItem(client, uuid, { type: "wound", name, system: { bonus } });
}

/** A delver's or a prepared scene's row on the tracker. */
export const row = (tracker: Locator, name: string) => tracker.getByRole("listitem", { name, exact: true });

/** The tracker's meter, in words. */
export const meter = (tracker: Locator) => tracker.getByRole("status");

export const odds = (tracker: Locator) => tracker.getByRole("list", { name: "Odds" }).getByRole("listitem");

/** Unfolds a delver's row if it is folded, and gives it. */
export async function behind(tracker: Locator, name: string) {
  const toggle = button(tracker, `More: ${name}`);
  if ((await toggle.element()).ariaExpanded !== "true") await toggle.click();
  return row(tracker, name);
}

export const toggleInScene = async (tracker: Locator, name: string) =>
  tick(await behind(tracker, name), "In the scene").click();

export const toggleGoal = async (tracker: Locator, name: string) =>
  tick(await behind(tracker, name), "The goal advanced").click();

export const action = async (tracker: Locator, name: string, nth: number) =>
  (await behind(tracker, name)).getByRole("group", { name: new RegExp(`^Action ${nth}:`) });

/** Makes one of the GM's corrections to a delver's nth action, and folds their row again. */
export async function correct(tracker: Locator, name: string, nth: number, correction: string) {
  await press(await action(tracker, name, nth), correction);
  await press(tracker, `More: ${name}`);
}

/** Unfolds the GM's changes to the open scene, and gives the window. */
export async function changes(tracker: Locator) {
  await unfold(tracker, "Change this scene");
  return tracker;
}

/** Says from the bar what the player's delver does. */
export const say = (player: Client, words: string) =>
  enter(field(player.page.locator("#ol-bar"), "What do you do?"), words);

export async function expectRows(tracker: Locator, ...names: string[]) {
  expect(await tracker.getByRole("listitem", { name: /./ }).names()).toEqual(names);
}

export async function expectFaces(card: Locator, ...faces: number[]) {
  expect(await card.getByRole("img", { name: /^\d$/ }).names()).toEqual(faces.map(String));
}
