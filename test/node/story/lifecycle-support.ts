// A story of each game with two prepared steps, and the same ways to play either.
import { answer, button, unfold } from "../support/controls.ts";
import { createDocument } from "../support/documents.ts";
import type { Client, Table } from "../support/index.ts";
import { confirmAction, createSurvivor, rollAction } from "../support/lethe.ts";
import { createDelvers, rollTrial } from "../support/oubliettes.ts";

export const GAMES = [
  {
    type: "campaign",
    step: { type: "scene", system: { dangerous: true, outcomes: { failure: "<p>It all burns.</p>" } } },
    buttons: { improvise: "Start casual", end: "End scene", finish: "Declare victory" },
    createCharacter: async (gm) => (await createDelvers(gm, "Wren"))[0],
    roll: (client, uuid) => rollTrial(client, uuid, [6]),
    endWith: (gm, summary) => gm.api.oubliettes.endScene({ summary }),
  },
  {
    type: "journey",
    step: { type: "situation", system: {} },
    buttons: { improvise: "Start a new one", end: "End situation", finish: "End the journey" },
    createCharacter: (gm) => createSurvivor(gm, "Player 1"),
    async roll(client, uuid) {
      const action = { threats: ["The lamp dies"], using: ["Mend"], attempt: "Row" };
      await confirmAction(client, await rollAction(client, uuid, [6], action), { placement: [0] });
    },
    endWith: (gm, summary) => gm.api.lethe.endSituation({ summary }),
  },
];

export const storyOf = (client: Client) => client.game.actors.getName("The Well");

export async function prepareStory(table: Table, { type, step, createCharacter }) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const character = await createCharacter(gm);
  const items = ["One", "Two"].map((name, index) => ({ ...step, name, sort: index + 1 }));
  const assets = { map: { name: "Map", state: "prepared", sort: 1 } };
  await createDocument(gm, "Actor", { type, name: "The Well", items, system: { assets } });
  return { gm, player, character };
}

/** The page of the story's sheet that has each move, and its button. The first page is number 0. */
const MOVES = {
  "start One": [2, "Start: One"],
  "start Two": [2, "Start: Two"],
  improvise: [0],
  end: [0],
  reopen: [0, "Reopen"],
  "put back": [0, "Undo start"],
  finish: [3],
  gain: [2, "Gain: Map"],
  spend: [2, "Spend: Map"],
  remove: [2, "Remove: Map"],
};

/** Makes each move by its button, and agrees to any question. */
export async function play(gm: Client, { buttons }, ...moves: (keyof typeof MOVES)[]) {
  const sheet = await gm.open(storyOf(gm).uuid);
  for (const move of moves) {
    const [page, label = buttons[move]] = MOVES[move];
    await sheet.locator(".ol-page").nth(page).click();
    await unfold(sheet, "Change this scene");
    await button(sheet, label).first().click();
    if ((await gm.page.getByRole("dialog").elements()).length) await answer(gm, "", "Yes");
  }
}

/** Each step's name and status, in the order of the alphabet. */
export const statuses = (client: Client) =>
  storyOf(client)
    .items.map(({ name, system }) => `${name} ${system.status}`)
    .sort()
    .join(", ");

/**
 * Each move, with the moves that lead up to it and how to see that it is done. `rivals` are the ways in which another GM
 * plays on while the click is stalled. "roll" is a player's roll, and "tell" ends the step with the GM's own words.
 */
export const CASES = [
  {
    before: [],
    move: "start One",
    done: /One open/,
    rivals: [
      ["start One"],
      ["start Two"],
      ["improvise"],
      ["start One", "roll", "tell"],
      ["start One", "end", "start Two"],
    ],
  },
  {
    before: ["start One", "end"],
    move: "improvise",
    done: /2 open/,
    rivals: [["improvise"], ["start Two"], ["reopen"], ["finish"]],
  },
  { before: ["start One"], move: "end", done: /One ended/, rivals: [["roll", "roll", "roll", "tell"], ["put back"]] },
  {
    before: ["start One", "end"],
    move: "reopen",
    done: /One open/,
    rivals: [["start Two"], ["reopen", "roll", "tell"], ["finish"]],
  },
  {
    before: ["start One", "gain"],
    move: "put back",
    done: /One prepared/,
    rivals: [["roll"], ["roll", "tell"], ["put back", "start Two"]],
  },
  { before: ["start One", "end"], move: "finish", done: /true/, rivals: [["start Two"], ["reopen"]] },
  { before: [], move: "gain", done: /held/, rivals: [["gain", "spend"], ["remove"]] },
  { before: [], move: "remove", done: /null/, rivals: [["gain"]] },
];
