// A story of each game, with a marked word in every private place. To add a place, add a line to a list below.
import { addItem, createDocument, update } from "../support/documents.ts";
import type { Client } from "../support/index.ts";
import { createSurvivor } from "../support/lethe.ts";
import { createDelvers } from "../support/oubliettes.ts";

/** No id or font can spell it, since it has a hyphen. */
export const MARK = "Zq-x";

const SECRET = `<section class="secret" id="secret-1"><p>${MARK} secret</p></section>`;

/** What can stand in the players' rich text and must not reach them. */
const inRichText = ({ later, stranger, page }) => [
  SECRET,
  `<p>Go to @UUID[${later}].</p>`,
  `<p>Go to @UUID[${later}]{${MARK} later}.</p>`,
  `<p>Meet @UUID[${stranger}].</p>`,
  `<p>See @UUID[${page}#trap]{${MARK} page}.</p>`,
  `<p>@Embed[${page}]{${MARK}}</p>`,
  `<p>[[/gmr 1d6 # ${MARK}]]{${MARK}}</p>`,
  `<!-- ${MARK} -->`,
];

export const richText = (world, words: string) => `<p>${words}</p>${inRichText(world).join("")}`;

const OUTCOMES = { failure: MARK, draw: MARK, win: MARK, bigWin: MARK };

/** Each is `[document, field, value]`, and the value is the mark unless given. "step" is every step that is played. */
const places = (world) => ({
  both: [
    ["story", "system.notes"],
    ["story", "system.assets.key", { name: MARK, note: MARK }],
    ["story", "system.words.last", { text: `${MARK} last words of an ending that was taken back`, revision: 1 }],
    ["step", "system.notes"],
    ["step", "system.description", richText(world, "Rain falls.")],
    ["later", "name", `${MARK} later`],
    ["later", "system.description"],
    ["later", "system.notes"],
    ["later", "system.summary"],
    ["friend", "system.want"],
    ["friend", "system.notes"],
    ["stranger", "name", `${MARK} stranger`],
    ["stranger", "system", { description: MARK, want: MARK, notes: MARK }],
    ["page", "name", `${MARK} page`],
    ["page", "text.content"],
    ["theirs", "system.notes", `<p>We met.</p>${SECRET}`],
  ],
  oubliettes: [
    ["step", "system.opening"],
    ["step", "system.outcomes", OUTCOMES],
    ["step", "system.reward", { name: MARK, description: MARK }],
    ["later", "system.outcomes", OUTCOMES],
    ["later", "system.hindrance"],
  ],
  lethe: [
    ["step", "system.threats.lamp", { name: "The lamp dies", inPart: MARK }],
    ["later", "system.threats.bell", { name: MARK, inPart: MARK }],
  ],
});

const GAMES = {
  oubliettes: { story: "campaign", step: "scene", party: (gm) => createDelvers(gm, "Wren", "Osk") },
  lethe: {
    story: "journey",
    step: "situation",
    party: async (gm) => [await createSurvivor(gm, "Player 1"), await createSurvivor(gm, "Player 2", { name: "Odo" })],
  },
};

export const STEPS = ["Gate", "Stair", "Well"];

/** Gives uuids. Player 2 is the one who watches: they own `own`, and can read `theirs`, which is Player 1's. */
export async function plant(gm: Client, game: keyof typeof GAMES) {
  const types = GAMES[game];
  const [theirs, own] = await types.party(gm);
  await gm.give(theirs, "Player 2", "OBSERVER");
  const person = (name) => createDocument(gm, "Actor", { type: "npc", name });
  const [friend, stranger] = [await person("Pim"), await person("Stranger")];
  await gm.give(friend, "Player 2", "OBSERVER");
  const people = { [gm.get(friend).id]: 1, [gm.get(stranger).id]: 2 };
  const party = { [gm.get(theirs).id]: 1, [gm.get(own).id]: 2 };
  const story = await createDocument(gm, "Actor", { type: types.story, name: "Descent", system: { people, party } });
  const steps = [];
  for (const [sort, name] of [...STEPS, "Later"].entries()) {
    const system = { people, ...(game === "oubliettes" && { dangerous: name !== "Stair", allowance: 9 }) };
    steps.push((await addItem(gm, story, { type: types.step, name, sort, system }))[0].uuid);
  }
  const guide = await createDocument(gm, "JournalEntry", { name: MARK, pages: [{ name: "Page", type: "text" }] });
  const page = gm.get(guide).pages.contents[0].uuid;
  const world = { story, later: steps.pop(), step: steps, friend, stranger, page, theirs, own };
  const { both, [game]: ofGame } = places(world);
  for (const [where, field, value = MARK] of [...both, ...ofGame])
    for (const uuid of [world[where]].flat()) await update(gm, uuid, { [field]: value });
  return world;
}
