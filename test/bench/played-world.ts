// Worlds with a past. They are played through the API, and the chat is never cleared.
import { DELVERS, NARRATION, SURVIVORS } from "./narration.ts";

/**
 * As a GM: plays this many stories of a type, each with four characters of its own and this many steps. The last step
 * is left open. Gives the uuid of the last story, whose first character is Player 1's.
 */
export const playStories = (gm, type: "campaign" | "journey", stories: number, steps: number): Promise<string> =>
  gm.evaluate(play, { type, stories, steps, words: NARRATION, characters: type === "campaign" ? DELVERS : SURVIVORS });

/** Runs in the page. */
async function play({ type, stories, steps, words, characters }) {
  const { oubliettes, lethe } = game.system.api;
  // Nothing need be drawn, since the caller reloads the page.
  ui.chat.postOne = async () => {};
  Object.assign(foundry.applications.instances.get("ol-bar") ?? {}, { refresh() {} });

  const turns = {};
  const next = (kind) => words[kind][(turns[kind] = (turns[kind] ?? -1) + 1) % words[kind].length];
  // Each step gets the same dice, so that worlds differ only in their size.
  let faces;
  CONFIG.Dice.randomUniform = () => 1 - (faces[faces.push(faces.shift()) - 1] - 0.5) / 6;
  const post = (type, system) => ChatMessage.create({ type, system: { ...system, time: Date.now() } });

  async function keepRemark() {
    const message = await ChatMessage.create({ content: next("remarks") });
    const saved = new Promise((done) => Hooks.once("updateActor", done));
    (await message.renderHTML()).querySelector(".ol-keep").click();
    await saved;
  }

  // The API has no call for saying or asking, so those cards are posted as a click would post them.
  const GAMES = {
    campaign: {
      async create(details) {
        const delver = await oubliettes.createDelver(details);
        await delver.createEmbeddedDocuments("Item", [{ type: "wound", name: "Flinches at open flame" }]);
        return delver;
      },
      start: (name, party) => oubliettes.startScene({ name, dangerous: true, party }),
      async act(delver, { uuid: scene, system: { run } }, { goodAt }) {
        const attempt = next("attempts");
        await post("call", { delver: delver.uuid, name: delver.name, scene, run, attempt });
        await oubliettes.rollTrial(delver, { using: [goodAt], attempt });
        await oubliettes.rollTrial(delver, { using: [goodAt] });
      },
      end: (summary) => oubliettes.endScene({ summary }),
      ending: { ending: "victory" },
    },
    journey: {
      create: (details) => lethe.createSurvivor(details),
      start: (name) => lethe.startSituation({ name, threats: [next("threats"), next("threats")] }),
      async act(survivor, _, { noun, verb }) {
        const [attempt, threats] = [next("attempts"), [next("threats"), next("threats")]];
        const { id: promptId } = await post("prompt", { survivorUuid: survivor.uuid, attempt });
        await post("suggestion", { promptId, text: threats[0], chosen: true });
        const card = await lethe.rollAction(survivor, { attempt, threats, using: [noun, verb] });
        await survivor.update({ [`system.ledger.${card.id}.promptId`]: promptId });
        await lethe.confirmAction(card, { placement: [0, 1] });
      },
      end: (summary) => lethe.endSituation({ summary }),
      ending: { "ending.isDeclared": true },
    },
  };
  const { create, start, act, end, ending } = GAMES[type];

  for (let told = 1; ; told++) {
    const party = [];
    for (const details of characters) party.push(await create({ ...details, name: `${details.name} ${told}` }));
    const seats = Object.fromEntries(party.map(({ id }, seat) => [id, seat + 1]));
    const story = await Actor.create({ type, name: `The long way round, part ${told}`, system: { party: seats } });
    for (let number = 1; number <= steps; number++) {
      faces = [2, 5, 6, 3, 4, 4, 1, 6, 5, 2, 3, 1, 6, 6, 2, 5];
      const step = await start(next("places"), party);
      if (step.parent !== story) throw new Error("The step was started in another story.");
      await step.update({ "system.description": next("framings") });
      for (const [seat, character] of party.entries()) await act(character, step, characters[seat]);
      await keepRemark();
      if (told === stories && number === steps) {
        await party[0].update({ ownership: { [game.users.getName("Player 1").id]: 3 } });
        return story.uuid;
      }
      await end(next("summaries"));
    }
    await story.update({ system: foundry.utils.expandObject(ending) });
  }
}
