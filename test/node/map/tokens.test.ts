import { createDocument, deleteDocument, itemUuid, packed, setSetting, stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { forget, pay, seatMara, undoAction } from "../support/lethe.ts";
import { addWound, correct, createDelvers, rollTrial, startScene } from "../support/oubliettes.ts";

const CHARACTER = { actorLink: true, disposition: 1, displayName: 30, sight: { enabled: true } };
const TOKENS = {
  delver: { ...CHARACTER, displayBars: 0, bar2: { attribute: null } },
  survivor: { ...CHARACTER, displayBars: 40, bar2: { attribute: "oblivion" } },
  npc: { actorLink: true, disposition: 0, displayName: 20 },
};

/** Stands in for a token on the canvas, which the table lacks. It draws only at first, and when it is told to. */
function placeToken(table, client, uuid) {
  const actor = client.get(uuid);
  const effects = () =>
    table.generation === 13 ? actor.temporaryEffects : actor.appliedEffects.filter(({ showIcon }) => showIcon === 2);
  const token = { actor, inCombat: false, marks: [], bar: null, redraws: -1, renderFlags: { set: draw } };
  function draw({ redrawEffects, refreshBars }) {
    const { attribute } = actor.prototypeToken.bar2;
    if (redrawEffects) token.marks = effects().map(({ name }) => name);
    if (refreshBars && attribute) token.bar = actor.system[attribute];
    token.redraws++;
  }
  draw({ redrawEffects: true, refreshBars: true });
  client.Hooks.callAll("drawToken", token);
  return token;
}

async function marksOn(table, ...tokens) {
  await table.rest();
  return tokens.map(({ marks }) => marks.join());
}

async function seatScarred(table) {
  const [gm, player, other] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(gm, [wren]);
  return { gm, player, other, wren, campaign, token: placeToken(table, other, wren) };
}

test("new characters and samples are friendly, see and show their name, and people are neutral", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const adventure = (await gm.game.packs.get("oubliettes-lethe.lethe-adventure").getDocuments())[0].toObject();
  const samples = {
    delver: (await packed(gm, "delvers", "Tuppence")).toObject(),
    survivor: (await packed(gm, "survivors", "Mr Pell")).toObject(),
    npc: adventure.actors.find(({ type }) => type === "npc"),
  };
  for (const [type, token] of Object.entries(TOKENS)) {
    const made = await stored(gm, await createDocument(gm, "Actor", { type, name: "Somebody" }));
    expect(made.prototypeToken).toMatchObject(token);
    expect(samples[type].prototypeToken).toMatchObject(token);
  }
  expect(gm.CONFIG.Actor.trackableAttributes.survivor.bar).toEqual(["oblivion"]);
  expect(gm.CONFIG.Combat.initiative.decimals).toBe(0);
});

test("settings that a creator supplies are kept, and the others are filled in", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const prototypeToken = {
    disposition: -1,
    sight: { enabled: false },
    bar2: { attribute: null },
    texture: { scaleX: 2 },
  };
  const uuid = await createDocument(gm, "Actor", { type: "survivor", name: "Traitor", prototypeToken });
  expect((await stored(gm, uuid)).prototypeToken).toMatchObject({ ...prototypeToken, displayName: 30 });
});

test("a wound is marked until it is healed or deleted, with no GM online and no write", async ({ table }) => {
  const [gm, player, other] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const [wren] = await createDelvers(gm, "Wren");
  await gm.close();
  const tokens = [player, other].map((client) => placeToken(table, client, wren));
  expect(await marksOn(table, ...tokens)).toEqual(["", ""]);

  await addWound(player, wren, "Limp");
  expect(await marksOn(table, ...tokens)).toEqual(["Wounded", "Wounded"]);
  const wound = itemUuid(player, wren, "Limp");
  await update(player, wound, { "system.healed": true });
  expect(await marksOn(table, ...tokens)).toEqual(["", ""]);
  await update(player, wound, { "system.healed": false });
  expect(await marksOn(table, ...tokens)).toEqual(["Wounded", "Wounded"]);
  await deleteDocument(player, wound);
  expect(await marksOn(table, ...tokens)).toEqual(["", ""]);
  expect([player.writes.length, other.writes.length]).toEqual([4, 0]);
});

test("a shed scar loses its mark, which comes back when the GM voids the roll", async ({ table }) => {
  const { gm, player, wren, campaign, token } = await seatScarred(table);
  await rollTrial(player, wren, [6, 6], "Limp");
  expect(await marksOn(table, token)).toEqual([""]);
  await correct(await gm.open(campaign), "Wren", 1, "Void");
  expect(await marksOn(table, token)).toEqual(["Wounded"]);
});

test("the mark stays until the dice that shed the scar have stopped", async ({ table }) => {
  const { player, other, wren, token } = await seatScarred(table);
  let stop;
  const stopped = new Promise((resolve) => (stop = resolve));
  other.game.dice3d = { waitFor3DAnimationByMessageID: () => stopped };
  await rollTrial(player, wren, [6, 6], "Limp");
  expect(await marksOn(table, token, placeToken(table, other, wren))).toEqual(["Wounded", "Wounded"]);
  stop();
  expect(await marksOn(table, token)).toEqual([""]);
});

test("a blind roll does not show on the token, and nor does a token redraw for it", async ({ table }) => {
  const { player, wren, token } = await seatScarred(table);
  await player.setVisibility("blind");
  await rollTrial(player, wren, [6, 6], "Limp");
  expect(await marksOn(table, token)).toEqual(["Wounded"]);
  expect(token.redraws).toBe(0);
});

test("the bar follows a push, its undoing and the size of the track, until the token is gone", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const token = placeToken(table, player, mara);
  const id = await pay(player, mara, 3);
  expect(token.bar).toEqual({ value: 3, max: 8 });
  await undoAction(gm, id);
  await setSetting(gm, "trackSize", 6);
  expect(token.bar).toEqual({ value: 0, max: 6 });

  player.Hooks.callAll("destroyToken", token);
  await pay(player, mara, 2);
  expect(token.bar).toEqual({ value: 0, max: 6 });
});

test.for([
  ["public", "Lost"],
  ["gm", ""],
])("Lost by a %s push is marked for those who may know, until it is undone", async ([mode, forOthers], { table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Assistant", "Player 2");
  const tokens = [gm, player, ...others].map((client) => placeToken(table, client, mara));
  const [first, second, last] = gm.get(mara).items.map(({ name }) => name);
  for (const trait of [first, second]) await forget(player, mara, trait);
  await pay(player, mara, 4);
  expect(await marksOn(table, ...tokens)).toEqual(["", "", "", ""]);

  await player.setVisibility(mode);
  const id = await pay(player, mara, 4, last);
  expect(await marksOn(table, ...tokens)).toEqual(["Lost", "Lost", "Lost", forOthers]);
  expect((await stored(gm, mara)).effects).toEqual([]);
  await undoAction(gm, id);
  expect(await marksOn(table, ...tokens)).toEqual(["", "", "", ""]);
});
