import { countCards } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  confirmAction,
  createSurvivor,
  oblivion,
  pay,
  rollAction,
  rollPush,
  seatMara,
  statusOf,
  THREATS,
  undoAction,
} from "../support/lethe.ts";

test("a macro plays an action through, and each hook fires once, on the acting client", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const [gmHeard, playerHeard] = [gm, player].map(({ Hooks }) => {
    const heard = [];
    const on = (name, tell) =>
      Hooks.on(`oubliettes-lethe.${name}`, (survivor, ...rest) => heard.push([name, survivor.name, tell(...rest)]));
    on("action", (card) => card.id);
    on("confirm", (result) => result);
    on("forget", (trait, lost) => [trait.name, lost]);
    return heard;
  });
  const nurse = player.get(mara).items.getName("Nurse").id;
  const id = await rollAction(player, mara, [6, 3, 1], { using: [nurse, "mEND", "nurse"], push: true });
  for (let time = 0; time < 2; time++) await confirmAction(player, id, { placement: [1, 0], forget: "stubborn" });

  expect(statusOf(gm, mara)).toEqual({ oblivion: 0, size: 8, traits: ["Nurse", "Mend"], lost: false });
  expect(playerHeard).toEqual([
    ["action", "Mara", id],
    ["confirm", "Mara", { id, threats: THREATS, faces: [3, 6], cost: 3 }],
    ["forget", "Mara", ["Stubborn", false]],
  ]);
  expect(gmHeard).toEqual([]);

  await expect(undoAction(player, id)).rejects.toThrow("Only a GM can do that.");
  await undoAction(gm, id);
  expect(statusOf(gm, mara)).toMatchObject({ oblivion: 5, traits: ["Nurse", "Stubborn", "Mend"] });
});

test("the trait named to forget goes only if the track fills, and can be named later", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await confirmAction(gm, await rollAction(gm, mara, [6], { using: ["Nurse"] }), {
    placement: [null, 0],
    forget: "Mend",
  });
  const cheap = await pay(gm, mara, 6, "Mend");
  expect(statusOf(gm, mara)).toMatchObject({ oblivion: 6, traits: ["Nurse", "Stubborn", "Mend"] });

  const filling = await pay(gm, mara, 6);
  await expect(rollPush(gm, mara, 1)).rejects.toThrow("Mara must first choose a trait to forget.");
  await confirmAction(gm, cheap, { placement: [0], forget: "Nurse" });
  await confirmAction(gm, filling, { placement: [0], forget: "Mend" });
  expect(statusOf(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Stubborn"] });
});

test("nonsense is refused with its cause, and nothing is written", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 6);
  const done = await pay(gm, mara, 2, "Mend");
  await pay(gm, mara, 6);
  const id = await rollAction(gm, mara, [6, 3], { using: ["Nurse"], push: true });
  const before = table.snapshot();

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
    await expect(rollAction(gm, mara, [], action)).rejects.toThrow(cause);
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
    await expect(confirmAction(gm, id, how)).rejects.toThrow(cause);
  }
  await expect(confirmAction(gm, "nothing", {})).rejects.toThrow("That is not the chat card of a Lethe action.");
  await expect(undoAction(gm, id)).rejects.toThrow("This action has not been confirmed.");
  await expect(undoAction(gm, done)).rejects.toThrow("can no longer be undone");
  await expect(rollAction(gm, "Actor.nobody", [])).rejects.toThrow("That is not a survivor.");
  await expect(createSurvivor(gm, undefined, { name: " " })).rejects.toThrow("That needs a name.");
  await expect(createSurvivor(gm, undefined, { verb: "x".repeat(501) })).rejects.toThrow("the limit is 500");

  await table.rest();
  expect(table.snapshot()).toEqual(before);
  expect(gm.game.actors.size).toBe(1);
});

test("the limits themselves are allowed, and the rules are offered to macros", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const long = "x".repeat(500);
  const mara = await createSurvivor(gm, undefined, { name: long, noun: long });
  const id = await rollAction(gm, mara, [4, 2], { threats: Array(12).fill(long), using: [long], push: true });
  await confirmAction(gm, id, { placement: [...Array(10).fill(null), 1, 0] });
  expect([oblivion(gm, mara), countCards(gm, "action")]).toEqual([2, 1]);

  const { isLegalPlacement, pushCost, addOblivion } = gm.api.lethe.rules;
  const answers = [
    isLegalPlacement(2, [0, null]),
    pushCost([6, 6, 1], [0, 1]),
    addOblivion({ value: 5, size: 8, carry: true }, 4),
  ];
  expect(answers).toEqual([false, 6, { value: 1, filled: true }]);
});
