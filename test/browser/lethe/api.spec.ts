import { expect, test } from "../support/index.ts";
import { confirm, countCards, createSurvivor, oblivion, pay, roll, rollPush, seatMara } from "./support.ts";
import { status, stored, THREATS, undo } from "./support.ts";

test("a macro plays an action through, and each hook fires once, on the acting client", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  for (const seat of [gm, player]) {
    await seat.evaluate(() => {
      globalThis.heard = [];
      const on = (name, tell) =>
        Hooks.on(`oubliettes-lethe.${name}`, (survivor, ...rest) => heard.push([name, survivor.name, tell(...rest)]));
      on("action", (card) => card.id);
      on("confirm", (result) => result);
      on("forget", (trait, lost) => [trait.name, lost]);
    });
  }
  const nurse = await player.evaluate((uuid) => fromUuidSync(uuid).items.getName("Nurse").id, mara);
  const id = await roll(player, mara, [6, 3, 1], { using: [nurse, "mEND", "nurse"], push: true });
  for (let time = 0; time < 2; time++) await confirm(player, id, { placement: [1, 0], forget: "stubborn" });
  await table.rest();

  expect(await status(gm, mara)).toEqual({ oblivion: 0, size: 8, traits: ["Nurse", "Mend"], lost: false });
  expect(await player.evaluate(() => heard)).toEqual([
    ["action", "Mara", id],
    ["confirm", "Mara", { id, threats: THREATS, faces: [3, 6], cost: 3 }],
    ["forget", "Mara", ["Stubborn", false]],
  ]);
  expect(await gm.evaluate(() => heard)).toEqual([]);

  await expect(undo(player, id)).rejects.toThrow("Only a GM can do that.");
  await undo(gm, id);
  expect(await status(gm, mara)).toMatchObject({ oblivion: 5, traits: ["Nurse", "Stubborn", "Mend"] });
});

test("the trait named to forget goes only if the track fills, and can be named later", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await confirm(gm, await roll(gm, mara, [6], { using: ["Nurse"] }), { placement: [null, 0], forget: "Mend" });
  const cheap = await pay(gm, mara, 6, "Mend");
  expect(await status(gm, mara)).toMatchObject({ oblivion: 6, traits: ["Nurse", "Stubborn", "Mend"] });

  const filling = await pay(gm, mara, 6);
  await expect(rollPush(gm, mara, 1)).rejects.toThrow("Mara must first choose a trait to forget.");
  await confirm(gm, cheap, { placement: [0], forget: "Nurse" });
  await confirm(gm, filling, { placement: [0], forget: "Mend" });
  expect(await status(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Stubborn"] });
});

test("nonsense is refused with its cause, and nothing is written", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 6);
  const done = await pay(gm, mara, 2, "Mend");
  await pay(gm, mara, 6);
  const id = await roll(gm, mara, [6, 3], { using: ["Nurse"], push: true });
  const before = await stored(gm, mara);

  for (const [action, cause] of [
    [{ using: ["Mend"] }, "“Mend” has been forgotten."],
    [{ using: ["Juggle"] }, "There is no trait called “Juggle”."],
    [{ using: "Nurse" }, "“using” must be a list."],
    [{ threats: [] }, "Name at least one threat."],
    [{ threats: "Smoke" }, "“threats” must be a list."],
    [{ threats: ["Smoke", " "] }, "A threat needs some words."],
    [{ threats: [7] }, "That must be text."],
    [{ threats: Array(13).fill("Smoke") }, "An action has at most 12 threats."],
    [{ threats: ["x".repeat(501)] }, "That is 501 characters long, and the limit is 500."],
  ]) {
    await expect(roll(gm, mara, [], action)).rejects.toThrow(cause);
  }
  for (const [how, cause] of [
    [{ placement: [0, 0] }, "A die cannot be placed twice."],
    [{ placement: [0, 2] }, "a die that was not rolled"],
    [{ placement: [0, "1"] }, "a die that was not rolled"],
    [{ placement: [0, null] }, "Place as many dice as you can first."],
    [{ placement: [0] }, "one entry for each threat, and this action has 2."],
    [{ placement: [0, 1], forget: "Mend" }, "“Mend” has been forgotten."],
    [{ placement: [0, 1], forget: "Juggle" }, "There is no trait called “Juggle”."],
  ]) {
    await expect(confirm(gm, id, how)).rejects.toThrow(cause);
  }
  await expect(confirm(gm, "nothing", {})).rejects.toThrow("That is not the chat card of a Lethe action.");
  await expect(undo(gm, id)).rejects.toThrow("This action has not been confirmed.");
  await expect(undo(gm, done)).rejects.toThrow("can no longer be undone");
  await expect(roll(gm, "Actor.nobody", [])).rejects.toThrow("That is not a survivor.");
  await expect(createSurvivor(gm, undefined, { name: " " })).rejects.toThrow("That needs a name.");
  await expect(createSurvivor(gm, undefined, { verb: "x".repeat(501) })).rejects.toThrow("the limit is 500");

  await table.rest();
  expect(await stored(gm, mara)).toEqual(before);
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);
});

test("the limits themselves are allowed, and the rules are offered to macros", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const long = "x".repeat(500);
  const mara = await createSurvivor(gm, undefined, { name: long, noun: long });
  const id = await roll(gm, mara, [4, 2], { threats: Array(12).fill(long), using: [long], push: true });
  await confirm(gm, id, { placement: [...Array(10).fill(null), 1, 0] });
  expect([await oblivion(gm, mara), await countCards(gm, "action")]).toEqual([2, 1]);

  const answers = await gm.evaluate(() => {
    const { isLegalPlacement, pushCost, addOblivion } = game.system.api.lethe.rules;
    return [
      isLegalPlacement(2, [0, null]),
      pushCost([6, 6, 1], [0, 1]),
      addOblivion({ value: 5, size: 8, carry: true }, 4),
    ];
  });
  expect(answers).toEqual([false, 6, { value: 1, filled: true }]);
});
