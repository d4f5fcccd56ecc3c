import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";

const FILE = join(import.meta.dirname, "../../fixtures/worlds/0.1.0.json");
const MENDED = { disposition: 1, displayName: 30, sight: { enabled: true } };
const SAMPLE = { disposition: 1, displayName: 30 };

/** Opens the world of 0.1.0 as if its GM had changed Wren, and gives a way to read any actor's token. */
async function openOldWorld(table, { token = {}, ...changes } = {}) {
  const world = JSON.parse(readFileSync(FILE, "utf8"));
  const actor = (name) => world.actors.find((other) => other.name === name);
  Object.assign(Object.assign(actor("Wren"), changes).prototypeToken, token);
  await table.restore(JSON.stringify(world));
  const gm = await table.join("Gamemaster");
  const uuid = (name) => `Actor.${actor(name)._id}`;
  return { gm, uuid, tokenOf: async (name) => (await stored(gm, uuid(name))).prototypeToken };
}

test("the hostile, blind tokens of 0.1.0 are mended once, and a campaign's is left", async ({ table }) => {
  const { gm, uuid, tokenOf } = await openOldWorld(table);
  expect(await tokenOf("Wren")).toMatchObject({ ...MENDED, name: "Wren", actorLink: true });
  expect(await tokenOf("Mara")).toMatchObject({ ...MENDED, bar2: { attribute: "oblivion" } });
  expect(await tokenOf("A new campaign")).toMatchObject({ disposition: -1 });

  const prototypeToken = { disposition: -1, displayName: 0, sight: { enabled: false } };
  await update(gm, uuid("Wren"), { prototypeToken });
  await gm.reload();
  expect(await tokenOf("Wren")).toMatchObject(prototypeToken);
});

test("a sample of 0.1.0 gains its sight", async ({ table }) => {
  const { tokenOf } = await openOldWorld(table, { img: "systems/oubliettes-lethe/icons/oriel.svg", token: SAMPLE });
  expect(await tokenOf("Wren")).toMatchObject(MENDED);
});

test.for([{ disposition: 0 }, { displayName: 50 }, { sight: { enabled: true } }, { displayBars: 50 }, SAMPLE])(
  "a token that a GM has set to %j stays as it is",
  async (token, { table }) => {
    const { tokenOf } = await openOldWorld(table, { token });
    expect(await tokenOf("Wren")).toMatchObject({
      disposition: -1,
      displayName: 0,
      sight: { enabled: false },
      ...token,
    });
  },
);
