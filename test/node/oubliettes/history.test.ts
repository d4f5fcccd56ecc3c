// What has happened stays as it happened, whatever becomes of the delvers, the campaign's copies or the chat log.
import fc from "fast-check";
import { answer, button, cardsWith, enter, field, press } from "../support/controls.ts";
import {
  clearChat,
  deleteDocument,
  exported,
  IMPORTS,
  itemNames,
  packed,
  settled,
  stored,
  update,
} from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  correct,
  createDelvers,
  endScene,
  rollEach,
  rollTrial,
  sceneStatus,
  startScene,
  toggleGoal,
} from "../support/oubliettes.ts";

async function storyOf(client, campaign) {
  const tracker = await client.open(campaign);
  await press(tracker, "Story");
  const lines = await tracker.getByRole("listitem").texts();
  await press(tracker, "Scene");
  return lines;
}

const duplicate = async (gm, uuid) =>
  (await settled(gm, gm.get(uuid).clone({ name: "Copy" }, { save: true, addSource: true }))).uuid;

/** Each plays one scene to its end, and leaves what follows from it with the players as far as it can. */
const SCENES = {
  async failure({ gm, players, party }) {
    const { campaign } = await startScene(gm, party);
    await endScene(gm);
    const sheets = await Promise.all(players.map((player, seat) => player.open(party[seat])));
    await press(sheets[0], "Volunteer");
    await enter(field(sheets[0], "Write a scar"), `Scar ${gm.get(campaign).items.size}`);
    return campaign;
  },
  async owedWound({ gm, players, party }) {
    const { campaign } = await startScene(gm, party);
    await endScene(gm);
    await press(await players[1].open(party[1]), "Volunteer");
    return campaign;
  },
  async bigWin({ gm, players, party }) {
    const { campaign } = await startScene(gm, party);
    for (const delver of party) await rollEach(gm, delver, 6, 6, 6);
    await endScene(gm);
    await players[1].drop(
      (await packed(players[1], "oubliettes-items", "bonus")).uuid,
      await players[1].open(party[1]),
    );
    if ((await players[1].page.getByRole("dialog").elements()).length) await answer(players[1], "already has", "Yes");
    return campaign;
  },
  async goalStep({ gm, party }) {
    const { campaign } = await startScene(gm, party, { dangerous: false });
    await toggleGoal(await gm.open(campaign), "Wren");
    await endScene(gm);
    return campaign;
  },
};

const CHANGES = {
  rename: (gm, delver) => update(gm, delver.uuid, { name: `${delver.name} II` }),
  async reword(gm, delver) {
    for (const item of delver.items.contents) await update(gm, item.uuid, { name: `${item.name}!` });
  },
  async unseat(gm, delver, campaign) {
    const tracker = await gm.open(campaign);
    await press(tracker, "Party");
    const remove = button(tracker, `Remove from the party: ${delver.name}`);
    if ((await remove.elements()).length) await remove.first().click();
  },
  duplicate: (gm, delver) => duplicate(gm, delver.uuid),
  delete: (gm, delver) => deleteDocument(gm, delver.uuid),
  overwrite: (gm, delver) =>
    settled(gm, delver.importFromJSON(JSON.stringify({ type: "delver", name: "Stranger", items: [] }))),
  clearChat,
  reload: (gm) => gm.reload(),
  async moveOn(gm) {
    if (!sceneStatus(gm)) await startScene(gm, []);
  },
};

test("no change to the delvers or the chat log loses or alters a line of the story", async ({ table }) => {
  const empty = table.snapshot();
  const scenes = fc.array(fc.constantFrom(...Object.keys(SCENES)), { minLength: 1, maxLength: 3 });
  const changes = fc.array(fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(3)), {
    minLength: 5,
    maxLength: 8,
  });
  const told = new Set();
  const property = fc.asyncProperty(scenes, changes, async (played, made) => {
    await table.restore(empty);
    const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    const party = await createDelvers(gm, "Wren", "Osk");
    let campaign;
    for (const scene of played) campaign = await SCENES[scene]({ gm, players, party });
    for (const player of players) await player.close();
    const story = await storyOf(gm, campaign);
    for (const words of story.join().match(/takes a scar|is wounded|gains|closer to a goal/g)) told.add(words);
    for (const [change, index] of made) {
      const delvers = gm.game.actors.filter(({ type }) => type === "delver");
      if (delvers.length) await CHANGES[change](gm, delvers[index % delvers.length], campaign);
      expect((await storyOf(gm, campaign)).slice(0, story.length), change).toEqual(story);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.STORY_RUNS ?? 12), endOnFailure: true });
  expect(told.size).toBe(4);
});

test("the ending stays through an epilogue, its putting back and its reopening, until the GM takes it back", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, [], { dangerous: false });
  await endScene(gm);
  const tracker = await gm.open(campaign);
  await press(
    tracker,
    "Story",
    "Declare victory",
    "Scene",
    "Start casual",
    "Undo start",
    "Start casual",
    "End scene",
    "Reopen",
  );
  expect(await storyOf(gm, campaign)).toEqual([/^1\./, /^Victory/, /^2\./].map((line) => expect.stringMatching(line)));
  await press(tracker, "Play on");
  expect(await storyOf(gm, campaign)).toHaveLength(2);
});

test("a wound that is chosen late joins its scene's story, and stays there", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  const campaign = await SCENES.owedWound({ gm, players, party });
  await startScene(gm, party);
  await press(await players[1].open(party[1]), "Give up: Maul");
  await deleteDocument(gm, party[1]);
  expect((await storyOf(gm, campaign))[0]).toContain("Osk is wounded, and loses the use of: Maul");
});

test("a delver is not deleted if their part of the story cannot be written down first", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  await SCENES.failure({ gm, players, party });
  gm.vetoWrite(1);
  await deleteDocument(gm, party[0]);
  await expect(gm.notification()).toContainText("did not save");
  expect(gm.get(party[0]).name).toBe("Wren");
});

const REMOVALS = {
  async "deleted with their folder"(gm, delver) {
    const outer = await gm.globals.Folder.create({ name: "Old", type: "Actor" });
    const inner = await gm.globals.Folder.create({ name: "Older", type: "Actor", folder: outer.id });
    await update(gm, delver, { folder: inner.id });
    await settled(gm, outer.delete({ deleteSubfolders: true, deleteContents: true }));
  },
  "replaced by an import that keeps its id": (gm, delver) =>
    settled(
      gm,
      gm.globals.Actor.create({ _id: gm.get(delver).id, type: "delver", name: "Stranger" }, { keepId: true }),
    ),
};

for (const [route, remove] of Object.entries(REMOVALS)) {
  test(`a wound stays in the story when its delver is ${route}`, async ({ table }) => {
    const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    const party = await createDelvers(gm, "Wren", "Osk");
    const campaign = await SCENES.failure({ gm, players, party });
    await remove(gm, party[0]);
    expect(gm.game.actors.getName("Wren")).toBeUndefined();
    expect((await storyOf(gm, campaign))[0]).toContain("Wren takes a scar");
  });
}

test("rolling the whole character over a played delver gives a fresh one, and the story stays", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  await SCENES.goalStep({ gm, party });
  const campaign = await SCENES.failure({ gm, players, party });
  const story = await storyOf(gm, campaign);
  const sheet = await players[0].open(party[0]);
  await press(sheet, "Edit traits", "Roll the whole character");
  await answer(players[0], "Wren has been played", "Yes");
  await press(sheet, "Done");
  await expect(sheet).not.toContainText(/Scar|1 step|Climbing|Choose the wound/);
  expect(await storyOf(gm, campaign)).toEqual(story);
});

const ROUTES = { "a duplicate": duplicate };
for (const [route, bringIn] of Object.entries(IMPORTS)) ROUTES[route] = (gm, uuid) => bringIn(gm, exported(gm, uuid));

for (const [route, copyOf] of Object.entries(ROUTES)) {
  test(`a campaign copied as ${route} keeps its story, and touches nothing of the original's`, async ({ table }) => {
    const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    const party = await createDelvers(gm, "Wren", "Osk");
    const campaign = await SCENES.failure({ gm, players, party });
    const copy = await copyOf(gm, campaign);
    await SCENES.goalStep({ gm, party });
    const story = await storyOf(gm, campaign);
    expect(await storyOf(gm, copy)).toEqual(story.slice(0, 1));

    await press(await gm.open(copy), "Reopen");
    await answer(gm, "Reopening takes back", "Yes");
    expect(sceneStatus(gm)).toMatchObject({ players: 2 });
    expect([itemNames(gm, party[0], "wound"), await storyOf(gm, campaign)]).toEqual([["Scar 1"], story]);
  });

  test(`a campaign copied as ${route} in mid-scene takes no rolls, and corrects none of the original's`, async ({
    table,
  }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const [wren] = await createDelvers(gm, "Wren");
    await addWound(gm, wren, "Limp");
    const { campaign } = await startScene(gm, [wren]);
    await rollTrial(player, wren, [6, 6], "Limp");
    await player.setVisibility("gm");
    const secret = await rollTrial(player, wren, [6]);
    const copy = await copyOf(gm, campaign);
    await rollEach(player, wren, 6);
    expect(await endScene(gm)).toEqual({ outcome: "bigWin", wounds: 0 });
    const ties = [gm.get(campaign).items.contents[0].system.run, secret, player.game.user.id];
    for (const tie of ties) expect(JSON.stringify((await stored(gm, copy)).items)).not.toContain(tie);

    const tracker = await gm.open(copy);
    await press(tracker, "Reopen");
    expect(sceneStatus(player)).toMatchObject({ actions: 2, hidden: 1 });
    await correct(tracker, "Wren", 1, "Void");
    await correct(tracker, "Wren", 2, "Reveal");
    expect(gm.game.messages.get(secret).whisper).not.toEqual([]);
    await expect(await player.open(wren)).not.toContainText("Limp");
  });

  test(`a delver copied as ${route} keeps wounds and shed scars, and no claim or action`, async ({ table }) => {
    const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    const party = await createDelvers(gm, "Wren", "Osk");
    await addWound(gm, party[0], "Limp");
    const { campaign, scene } = await startScene(gm, party);
    await rollTrial(players[0], party[0], [6, 6], "Limp");
    await players[0].setVisibility("gm");
    await rollEach(players[0], party[0], 1);
    await endScene(gm);
    await press(await players[0].open(party[0]), "Volunteer", "Give up: Rope");
    const copy = await copyOf(gm, party[0]);
    const { system, items } = await stored(gm, copy);
    for (const tie of [gm.get(scene).system.run, players[0].game.user.id])
      expect(JSON.stringify([system, items.map((item) => [item._id, item.system])])).not.toContain(tie);

    await press(await gm.open(campaign), "Reopen");
    await answer(gm, "Reopening takes back", "Yes");
    await expect(await gm.open(party[0])).not.toContainText("Out of use");
    await expect(await gm.open(copy)).toContainText("Out of use: Rope");
    await expect(await gm.open(copy)).not.toContainText("Limp");
  });
}

test("a wound that is owed in one campaign can be chosen while another is played", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  const first = await SCENES.owedWound({ gm, players, party });
  const { uuid: second } = await gm.globals.Actor.create({ type: "campaign", name: "Elsewhere" });
  await press(await gm.open(second), "Start casual");
  await press(cardsWith(players[1], "Failure"), "Choose the wound: Osk");
  await press(players[1].window("Osk"), "Give up: Maul");
  expect((await storyOf(gm, first))[0]).toContain("loses the use of: Maul");
});

test("a scar stays shed when its scene or its campaign is deleted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  for (const what of ["scene", "campaign"]) {
    await addWound(gm, wren, what);
    const started = await startScene(gm, [wren]);
    await rollTrial(gm, wren, [6, 6], what);
    await deleteDocument(gm, started[what]);
    await expect(await gm.open(wren)).not.toContainText("Scar");
  }
});
