// Characters and small steps that these tests share.
import { expect } from "../support/index.ts";

export const SYSTEM = "oubliettes-lethe";

const WREN = { name: "Wren", goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Get home" };
const MARA = { name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" };

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });

async function create(gm, [rules, maker], lines, owner) {
  const uuid = await gm.evaluate(
    async ([rules, maker, lines]) => (await game.system.api[rules][maker](lines)).uuid,
    [rules, maker, lines],
  );
  if (owner) await gm.give(uuid, owner);
  return uuid;
}

export const createDelver = (gm, lines = {}, owner = "") =>
  create(gm, ["oubliettes", "createDelver"], { ...WREN, ...lines }, owner);

export const createSurvivor = (gm, lines = {}, owner = "") =>
  create(gm, ["lethe", "createSurvivor"], { ...MARA, ...lines }, owner);

export const createDocument = (gm, kind, data) =>
  gm.evaluate(async ([kind, data]) => (await CONFIG[kind].documentClass.create(data)).uuid, [kind, data]);

export const addItem = (seat, uuid, data) =>
  seat.evaluate(
    async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid,
    [uuid, data],
  );

export const update = (seat, uuid, changes) =>
  seat.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);

export const stored = (seat, uuid) => seat.evaluate(async (uuid) => (await fromUuid(uuid)).toObject(), uuid);

export const itemOf = (seat, uuid, name) =>
  seat.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).uuid, [uuid, name]);

export const sampleOf = (seat, pack, name) =>
  seat.evaluate(([id, name]) => game.packs.get(id).index.getName(name).uuid, [`${SYSTEM}.${pack}`, name]);

export async function closeWindows(seat) {
  await seat.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()].filter((app) => app.options.window.frame !== false);
    await Promise.all(windows.map((app) => app.close()));
  });
  await expect(seat.window("")).toHaveCount(0);
}

/** Gives the uuid of the scene's campaign. */
export const startScene = (gm, name, party, dangerous = true) =>
  gm.evaluate(
    async ([name, party, dangerous]) => {
      const delvers = party.map((uuid) => fromUuidSync(uuid));
      return (await game.system.api.oubliettes.startScene({ name, dangerous, party: delvers })).parent.uuid;
    },
    [name, party, dangerous],
  );

export const endScene = (gm) => gm.evaluate(() => game.system.api.oubliettes.endScene());

export const statusOf = (seat, uuid) => seat.evaluate((uuid) => game.system.api.lethe.status(fromUuidSync(uuid)), uuid);

/** One plain trial for each face. */
export async function rollTrials(seat, uuid, ...faces) {
  await seat.forceDice(...faces);
  await seat.evaluate(
    async ([uuid, count]) => {
      for (let rolled = 0; rolled < count; rolled++) await game.system.api.oubliettes.rollTrial(fromUuidSync(uuid));
    },
    [uuid, faces.length],
  );
}

/** Gives the id of the action's card. */
export async function rollAction(seat, uuid, action, ...faces) {
  await seat.forceDice(...faces);
  return seat.evaluate(
    async ([uuid, action]) => (await game.system.api.lethe.rollAction(fromUuidSync(uuid), action)).id,
    [uuid, action],
  );
}

/** A push with one die, which costs its face. */
export async function push(seat, uuid, face, { forget = undefined, ...action } = {}) {
  const id = await rollAction(seat, uuid, { threats: ["The lamp goes out"], push: true, ...action }, face);
  await seat.evaluate(
    ([id, forget]) => game.system.api.lethe.confirmAction(game.messages.get(id), { placement: [0], forget }),
    [id, forget],
  );
  return id;
}

/** Two pushes that fill the track and take a trait. */
export async function forget(seat, uuid, trait, action = {}) {
  await push(seat, uuid, 4, action);
  await push(seat, uuid, 4, { ...action, forget: trait });
}

export const panel = (seat) => seat.locator("#ol-action section");

/** Asks the table from a survivor's sheet. Gives the prompt's id. */
export async function askTable(seat, sheet, attempt, label = (english) => english) {
  await button(sheet, label("Begin an action")).click();
  await enter(field(panel(seat), label("What do you attempt?")), attempt);
  await expect(button(seat.lastCard(), label("Go to the action"))).toBeVisible();
  return seat.evaluate(() => game.messages.contents.findLast(({ type }) => type === "prompt").id);
}

export async function enter(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

export const answer = (dialog, action) => dialog.locator(`button[data-action="${action}"]`).click();

export const showTab = (seat, tab) => seat.evaluate((tab) => ui.sidebar.changeTab(tab, "primary"), tab);
