import { loadPacks } from "../../../tools/packs/load.ts";
import { ROOT } from "../../../tools/packs/project.ts";
import { answer, button, enter, field, press } from "../support/controls.ts";
import { createDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor } from "../support/lethe.ts";
import { createDelvers } from "../support/oubliettes.ts";

const DIE = "Roll another portrait";
const ICONS = "systems/oubliettes-lethe/icons/";
const UPLOAD = "worlds/ours/<b>wren.webp";

const portraitOf = (type) => new RegExp(`^${ICONS}${type}-\\d+\\.svg$`);

function pictures(client, uuid) {
  const { img, prototypeToken } = client.get(uuid);
  return { img, token: prototypeToken.texture.src };
}

const createMany = (client, type, length) =>
  settled(client, client.globals.Actor.createDocuments(Array.from({ length }, () => ({ type, name: "Somebody" }))));

async function seatBlank(table, data = {}) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const uuid = await createDocument(gm, "Actor", { type: "delver", name: "Wren", ...data });
  await gm.give(uuid, "Player 1");
  return { gm, player, uuid, sheet: await player.open(uuid) };
}

test("new characters use every portrait that is drawn for their game before any repeats", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const paths = [...loadPacks(ROOT).icons.keys()].map((name) => `${ICONS}${name}.svg`);
  for (const type of ["delver", "survivor"]) {
    const drawn = paths.filter((path) => portraitOf(type).test(path));
    const used = () => gm.game.actors.filter((actor) => actor.type === type).map(({ img }) => img);
    await createMany(gm, type, 20);
    await createMany(assistant, type, drawn.length - 20);
    expect(used().sort()).toEqual(drawn.sort());
    await createMany(gm, type, 1);
    expect(drawn).toContain(used().at(-1));
  }
});

test("the API gives a portrait, a supplied picture is kept, and a story keeps its emblem", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const made = { delver: (await createDelvers(gm, "Wren"))[0], survivor: await createSurvivor(gm) };
  for (const [type, uuid] of Object.entries(made))
    expect(pictures(gm, uuid)).toEqual({ img: expect.stringMatching(portraitOf(type)), token: gm.get(uuid).img });

  const own = await createDocument(gm, "Actor", { type: "npc", name: "Odo", img: UPLOAD });
  expect(pictures(gm, own)).toEqual({ img: UPLOAD, token: UPLOAD });
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "The Deep" });
  expect(gm.get(campaign).img).toBe(`${ICONS}campaign.svg`);
  await expect(button(await gm.open(campaign), DIE)).toHaveCount(0);
});

test("a person's portrait suits the world's characters, or else the story that lists them", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createSurvivor(gm);
  const stranger = await createDocument(gm, "Actor", { type: "npc", name: "Nell" });
  expect(gm.get(stranger).img).toMatch(portraitOf("survivor"));

  const _id = "odoPellipar00000";
  await createDocument(gm, "Actor", { type: "journey", name: "The River" });
  await createDocument(gm, "Actor", { type: "campaign", name: "The Deep", system: { people: { [_id]: 1 } } });
  const odo = await settled(gm, gm.globals.Actor.create({ _id, type: "npc", name: "Odo" }, { keepId: true }));
  const first = odo.img;
  expect(first).toMatch(portraitOf("delver"));
  await press(await gm.open(odo.uuid), DIE);
  expect(odo.img).toMatch(portraitOf("delver"));
  expect(odo.img).not.toBe(first);
});

test("a player who may not browse files rolls through the free portraits, and the token follows", async ({ table }) => {
  const { gm, player, uuid, sheet } = await seatBlank(table);
  const taken = (await createMany(gm, "delver", 32)).map(({ img }) => img);
  expect(player.game.user.can("FILES_BROWSE")).toBe(false);
  const seen = [];
  for (let roll = 0; roll < 3; roll++) {
    const before = gm.get(uuid).img;
    await press(sheet, DIE);
    const { img, token } = pictures(gm, uuid);
    expect([...taken, ...seen, before]).not.toContain(img);
    expect(token).toBe(img);
    seen.push(img);
  }
});

test("a token on a map follows, unless it has a picture or a name of its own or is only a preview", async ({
  table,
}) => {
  const { player, uuid, sheet } = await seatBlank(table);
  const actor = player.get(uuid);
  const before = actor.img;
  // The table's scenes hold no tokens, so these stand in for them.
  const parent = { tokens: new Map() };
  const [placed, disguised, preview] = [before, UPLOAD, before].map((src, index) => ({
    id: `token${index % 2}`,
    parent,
    name: index === 1 ? "A stranger" : actor.name,
    texture: { src },
    async update(changes) {
      return Object.assign(this, player.foundry.utils.expandObject(changes));
    },
  }));
  for (const token of [placed, disguised]) parent.tokens.set(token.id, token);
  actor.getDependentTokens = () => [placed, disguised, preview];

  await press(sheet, DIE);
  expect(actor.img).not.toBe(before);
  expect([placed, disguised, preview].map(({ texture }) => texture.src)).toEqual([actor.img, UPLOAD, before]);

  await enter(field(sheet, "Name"), "Osk");
  await table.rest();
  expect([placed.name, disguised.name]).toEqual(["Osk", "A stranger"]);
});

test("the die asks before it replaces a picture that it could not bring back", async ({ table }) => {
  const { gm, player, uuid, sheet } = await seatBlank(table, { img: UPLOAD });
  await press(sheet, DIE);
  await answer(player, UPLOAD, "No");
  expect(pictures(gm, uuid)).toEqual({ img: UPLOAD, token: UPLOAD });

  await update(gm, uuid, { "prototypeToken.texture.src": "worlds/ours/top-down.webp" });
  await press(sheet, DIE);
  await answer(player, UPLOAD, "Yes");
  expect(pictures(gm, uuid)).toEqual({
    img: expect.stringMatching(portraitOf("delver")),
    token: "worlds/ours/top-down.webp",
  });
});

test("the placeholder of 0.1.0 goes without a question", async ({ table }) => {
  const { gm, uuid, sheet } = await seatBlank(table, { img: `${ICONS}delver.svg` });
  await press(sheet, DIE);
  expect(gm.get(uuid).img).toMatch(portraitOf("delver"));
});

test("the die is there only while an owner edits the character", async ({ table }) => {
  const [gm, owner, observer] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const uuid = await createSurvivor(gm, "Player 1");
  await gm.give(uuid, "Player 2", "OBSERVER");
  const sheet = await owner.open(uuid);
  await expect(button(sheet, DIE)).toHaveCount(0);
  await press(sheet, "Edit traits");
  await expect(button(sheet, DIE)).toBeVisible();
  await expect(button(await observer.open(uuid), DIE)).toHaveCount(0);
});
