// A licensed Foundry cannot be started afresh for each test, so its one world is checked first and put back after each.
import type { Browser } from "@playwright/test";
import { Table } from "./table.ts";

const SYSTEM = "oubliettes-lethe";
export const TEST_WORLD = "oubliettes-lethe-test";

const USERS = { Assistant: 3, ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((n) => [`Player ${n}`, 1])) };

/** Imported before the system's code. Without its ready hooks, merely looking at a world writes nothing to it. */
const WITHOUT_READY_HOOKS = `for (const name of ["on", "once"]) {
  const listen = Hooks[name].bind(Hooks);
  Hooks[name] = (hook, ...rest) => (hook === "ready" ? 0 : listen(hook, ...rest));
}`;

/** Joins as the Gamemaster only for as long as `work` takes, since some tests need no GM online. */
async function asCaretaker(browser: Browser, url: string, work) {
  const table = new Table(browser, url);
  try {
    const gm = await table.join("Gamemaster", {
      prepare: (page) =>
        page.route(`**/systems/${SYSTEM}/system.mjs*`, async (route) => {
          const response = await route.fetch();
          const first = `import "data:text/javascript;base64,${btoa(WITHOUT_READY_HOOKS)}";`;
          await route.fulfill({ response, body: first + (await response.text()) });
        }),
    });
    const [world, system] = await gm.evaluate(() => [game.world.id, game.system.id]);
    if (world !== TEST_WORLD || system !== SYSTEM) {
      throw new Error(
        `Refusing to test in the world "${world}" (system ${system}): the tests create and delete documents. ` +
          `Launch a world whose id is "${TEST_WORLD}", made with the system ${SYSTEM}.`,
      );
    }
    // Foundry launches a world paused, and a test may leave it so.
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    return await work(gm, table);
  } finally {
    await table.close();
  }
}

/** Refuses any world but the test world, makes the users that it lacks, and gives its state. */
export function prepareWorld(browser: Browser, url: string) {
  return asCaretaker(browser, url, async (gm) => {
    const made = await gm.evaluate(makeUsers, USERS);
    if (made.length > 0) console.log(`Made the users that the tests need: ${made.join(", ")}.`);
    return gm.evaluate(readWorld);
  });
}

export function restoreWorld(browser: Browser, url: string, before) {
  return asCaretaker(browser, url, async (gm, table) => {
    await gm.evaluate(restoreSettings, before.settings);
    // The system may answer a changed setting with a write.
    await table.rest();
    await gm.evaluate(removeNewDocuments, before);
    await gm.evaluate(async (id) => void (await game.scenes.get(id)?.activate()), before.activeScene);
    await gm.evaluate(makeUsers, USERS);
    await gm.evaluate(restoreUsers, before.users);
  });
}

// The rest run in the page.

export function readWorld() {
  const collections = ["messages", "macros", "actors", "items", "journal", "tables", "scenes", "folders"];
  const settings = [...game.settings.settings.values()].filter(({ scope }) => scope === "world");
  return {
    generation: game.release.generation,
    documents: Object.fromEntries(collections.map((name) => [name, game[name].map(({ id }) => id)])),
    activeScene: game.scenes.active?.id ?? "",
    packs: game.packs.map(({ collection }) => collection),
    settings: settings.map(({ namespace, key }) => [namespace, key, JSON.stringify(game.settings.get(namespace, key))]),
    users: Object.fromEntries(
      game.users.map((user) => {
        const { role, character = null, hotbar = {}, flags = {} } = user.toObject();
        return [user.name, { role, character, hotbar, flags }];
      }),
    ),
  };
}

async function makeUsers(roles) {
  const missing = Object.keys(roles).filter((name) => !game.users.getName(name));
  for (const name of missing) await CONFIG.User.documentClass.create({ name, role: roles[name] });
  return missing;
}

async function restoreSettings(settings) {
  for (const [namespace, key, json] of settings) {
    const changed = JSON.stringify(game.settings.get(namespace, key)) !== json;
    if (changed) await game.settings.set(namespace, key, JSON.parse(json ?? "null"));
  }
}

async function removeNewDocuments({ documents, packs }) {
  for (const [name, kept] of Object.entries(documents)) {
    const ids = game[name].map(({ id }) => id).filter((id) => !kept.includes(id));
    if (ids.length > 0) await CONFIG[game[name].documentName].documentClass.deleteDocuments(ids);
  }
  for (const pack of game.packs.filter(({ collection }) => !packs.includes(collection))) await pack.deleteCompendium();
}

async function restoreUsers(users) {
  for (const user of game.users.contents) {
    if (!users[user.name]) {
      await user.delete();
      continue;
    }
    const now = user.toObject();
    const changed = Object.entries(users[user.name]).filter(
      ([key, was]) => JSON.stringify(now[key] ?? was) !== JSON.stringify(was),
    );
    if (changed.length > 0) await user.update(Object.fromEntries(changed), { diff: false, recursive: false });
  }
}
