import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import english from "../../../lang/en.json" with { type: "json" };
import { mergeActions } from "../../../src/foundry/applications/actions.ts";
import { ROOT } from "../../../tools/project.ts";
import { button, shortcut } from "../support/controls.ts";
import { countCards, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, pay, rollPush } from "../support/lethe.ts";
import { createDelvers } from "../support/oubliettes.ts";

const TEMPLATES = readdirSync(join(ROOT, "templates"), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".hbs"))
  .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(join(ROOT, "templates", path), "utf8") }));

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The actions that a template and its partials name, in any branch. */
function namedIn({ text }) {
  const partial = (name) => TEMPLATES.find(({ path }) => path.includes("parts/") && basename(path, ".hbs") === name);
  return [
    ...all(text, /[aA]ction="(\w+)"/g),
    ...all(text, /data-on="([^"]*)"/g).flatMap((pairs) => all(pairs, /:(\w+)/g)),
    ...all(text, /> ol-([\w-]+)/g).flatMap((name) => namedIn(partial(name))),
  ];
}

// ApplicationV2 and the chat log take these for themselves, so ours would run with them or not at all.
const FOUNDRYS = [
  "close",
  "tab",
  "toggleControls",
  "editImage",
  "copyUuid",
  "configureSheet",
  "deleteMessage",
  "export",
  "flush",
];

/** The bar's buttons come from views, which name their actions as a template would. */
const onBar = (gameId) =>
  [
    `${gameId}/views/bar-view.ts`,
    "story/views/bar-view.ts",
    "stage/bar.ts",
    "stage/session-zero/bar.ts",
    ...(gameId === "oubliettes" ? ["oubliettes/views/call-view.ts"] : []),
  ].flatMap((file) => all(readFileSync(join(ROOT, "src", file), "utf8"), /(?:action: |[bB]uttons?\()"(\w+)"/g));

function userOf(name, drawn, alsoNamed = []) {
  const template = TEMPLATES.find(({ path }) => path === `${name}.hbs`);
  return { template, named: [...namedIn(template), ...alsoNamed], defined: Object.keys(drawn.actions()) };
}

const windowOf = (app, alsoNamed = []) => userOf(app.template, app, alsoNamed);

/** Each kind of sheet and card in the newest stored world, with the actions that it names and those that it defines. */
async function usersIn(table, folder) {
  const fixtures = join(ROOT, "test/fixtures", folder);
  const versions = readdirSync(fixtures).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  await table.load(join(fixtures, versions.at(-1)));
  const { game } = await table.join("Gamemaster");
  const documents = [...game.actors, ...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)];
  const cards = game.messages.map(({ system }) => system).filter(({ template }) => template);
  return [...documents.map(({ sheet }) => windowOf(sheet)), ...cards.map((card) => userOf(card.template, card))];
}

/** The same for each game's bar, and for the windows that belong to no document. */
async function otherUsers(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const users = [];
  for (const game of ["oubliettes", "lethe"]) {
    await setSetting(gm, "sessionZero", { game, isOpen: true });
    const bar = windowOf(player.foundry.applications.instances.get("ol-bar"), onBar(game));
    // Lethe's bar has no field for what a character does.
    const named = bar.named.filter((name) => game !== "lethe" || !["say", "typeAttempt"].includes(name));
    users.push({ ...bar, named });
  }
  await gm.page.locator('[data-action="openOffer"]').click();
  const passage = new gm.CONFIG.ChatMessage.documentClass({ type: "passage" }).system;
  users.push(userOf(passage.template, passage));
  for (const name of ["Journey", english.OL.Text.open]) await shortcut(gm, name);
  // One push waits on the panel, and two more open the forgetting.
  const mara = await createSurvivor(gm);
  await rollPush(gm, mara, 1);
  for (const cost of [4, 4]) await pay(gm, mara, cost);
  await button(player.page, "Pause the game").click();
  const apps = [gm, player].flatMap(({ foundry }) => [...foundry.applications.instances.values()]);
  return [...users, ...apps.filter(({ id }) => id !== "ol-bar").map((app) => windowOf(app))];
}

test("every action that a template names is defined, and every one that is defined is named", async ({ table }) => {
  const users = [
    ...(await otherUsers(table)),
    ...(await usersIn(table, "worlds")),
    ...(await usersIn(table, "stories")),
  ];
  const unchecked = TEMPLATES.filter((template) => !users.some((user) => user.template === template));
  expect(unchecked.filter((template) => !template.path.includes("parts/") && namedIn(template).length)).toEqual([]);
  for (const { template, named, defined } of users) {
    expect(
      named.filter((name) => !defined.includes(name)),
      template.path,
    ).toEqual([]);
  }
  const named = users.flatMap((user) => user.named);
  expect(users.flatMap(({ defined }) => defined).filter((name) => !named.includes(name))).toEqual([]);
  expect(named.filter((name) => FOUNDRYS.includes(name))).toEqual([]);
});

test("an action that is defined twice throws", () => {
  expect(() => mergeActions({ roll() {} }, { tick() {} }, { roll() {} })).toThrow('"roll" is defined twice');
});

async function sheetButton(table) {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await gm.open(wren);
  return { gm, sheet, climb: await button(sheet, "Climbing").element() };
}

test("an unknown action throws, unless a module has put it in the window's frame", async ({ table }) => {
  const { sheet, climb } = await sheetButton(table);
  const title = await sheet.locator(".window-title").element();
  title.dataset.action = "ofAModule";
  title.click();
  await table.rest();
  expect(table.errors).toEqual([]);

  climb.dataset.action = "rol";
  climb.click();
  await expect.poll(() => table.errors).toEqual([expect.stringContaining('The action "rol" is not defined.')]);
  table.allowError('"rol"');
});

test("a right click, the second half of a double click and a click before the answer do nothing", async ({ table }) => {
  const { gm, climb } = await sheetButton(table);
  const click = (type, init) => climb.dispatchEvent(new gm.globals.MouseEvent(type, { bubbles: true, ...init }));
  click("contextmenu", { button: 2 });
  click("click", { detail: 2 });
  await table.rest();
  expect(countCards(gm, "trial")).toBe(0);

  gm.hold();
  for (const _ of [1, 2]) {
    click("click", { detail: 1 });
    await table.rest();
  }
  gm.release();
  await table.rest();
  expect(countCards(gm, "trial")).toBe(1);
});
