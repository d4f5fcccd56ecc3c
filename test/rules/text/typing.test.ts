import { describe, expect, test } from "vitest";
import { documentsOf, read, write } from "./support.ts";

const CAVE = "# Tale\nGame: O&O\n## Cave (dangerous)\n";
const WARD = "# Tale\nGame: Lethe\n## Ward\n";

const step = (text) => read(text).story.items[0].system;
const marks = (text) => read(text).remarks.map(({ line, kind }) => `${line} ${kind}`);
const cast = (text) => read(text).characters.map(({ name, items }) => [name, ...items.map((item) => item.name)]);
const withoutSecrets = (value) => JSON.stringify(value).replace(/<section.*?<\/section>/g, "");

describe("what is meant for the GM is kept from players", () => {
  test.for([
    "> A door.\nNotes:\n> The mayor did it.",
    "Notes:\n\n> The mayor did it.",
    "> A door.\nNotes: He says this.\n\n> I did it.\n\n> Signed, the mayor.",
    "> A door.\n\nThe letter says:\n\n> The mayor did it.",
    "> A door. Secret: the mayor did it.",
    "> A door.\n> GM only: it was\n> the mayor.",
    "> A door.\n> Secret:\n>\n> The mayor did it.",
    "> A door.\n> > Secret: the mayor did it.",
    "Win:\nThey get out.\nGM only: the mayor did it.",
    "Win:\nThey get out.\nTwist: the mayor did it.",
    "Win: They get out. Secret: the mayor did it.",
    "Win: They get out (secret: the mayor did it)",
    ...["GM note", "GM’s notes", "Secret (GM only)", "- **Tip for the GM**", "Twist", "Nur SL"].map(
      (label) => `Failure: They fall.\n  ${label}: the mayor did it.`,
    ),
    "Opening: Ask.\n  Secret: the mayor did it.",
    "Reward: A key\nDescription: The mayor made it.",
    "Reward: A key. GM: the mayor made it.",
  ])("%j", (lines) => {
    const { notes, ...shown } = step(CAVE + lines);
    expect(withoutSecrets(shown)).not.toContain("mayor");
    expect(JSON.stringify([notes, shown])).toContain("mayor");
  });

  test("what is public around it stays so, and a guess is marked", () => {
    expect(documentsOf(`${CAVE}Win: Out. Secret: Fake.`)).toEqual(documentsOf(`${CAVE}Win: Out.\nSecret: Fake.`));
    expect(step(`${CAVE}Actions: 2\n> A door.\nWin:\n> Out.`)).toMatchObject({
      description: "<p>A door.</p>",
      outcomes: { win: "<p>Out.</p>" },
    });
    expect(marks(`${CAVE}Win: Out.\n  Secret (GM only): Fake.`)).toEqual(["5 private"]);
  });

  test.for([
    "Secret: he is\nThe spy",
    "GM only: the spy",
    "Secret:\n\nThe spy",
    "Twist: he is\nthe spy",
    "Tall. DM: a spy",
  ])("%j under a ready character goes to the story's notes", (lines) => {
    const { story, characters } = read(`${CAVE}## Delver: Wick\nGood at: Lamps\nNotes: Owes money.\n${lines}`);
    expect(JSON.stringify(characters)).not.toContain("spy");
    expect(characters[0].system.notes).toBe("<p>Owes money.</p>");
    expect(story.system.notes).toMatch(/^<h3>Wick<\/h3>.*spy/);
  });

  test.for(["Secret: A spy", "GM only: A spy", "Tall. ||A spy||", "> [!dm] A spy", "### GM notes\nA spy"])(
    "%j on a character with no story goes to a page for the GM",
    (lines) => {
      const { characters, guide } = read(`Name: Wick\nGood at: Lamps\n${lines}`);
      expect(JSON.stringify(characters)).not.toContain("spy");
      expect(guide.pages).toMatchObject([{ name: "Wick", text: { content: expect.stringContaining("A spy") } }]);
    },
  );

  test("a secret in a character's own notes is its player's", () => {
    const text = "Name: Wick\nGood at: Lamps\nNotes:\n  Secret: A spy";
    expect(read(text).characters[0].system.notes).toContain("A spy</p></section>");
    expect(documentsOf(write(read(text)))).toEqual(documentsOf(text));
  });
});

describe("headings", () => {
  test.for([
    [
      "Well\n====\nGame: O&O\nHe did it.\nTop (dangerous)\n-----\n> Dark.",
      "# Well\nGame: O&O\nHe did it.\n## Top (dangerous)\n> Dark.",
    ],
    ["Well\n====\nGame: Lethe\n\nWard\n---\nDark.\n---\nCold.", "# Well\nGame: Lethe\n## Ward\nDark.\n---\nCold."],
    ...["Top [dangerous]", "Top - dangerous", "Top (Dangerous):", "Dangerous: Top", "Top *(dangerous)*"].map(
      (title) => [`${CAVE}## ${title}`, `${CAVE}## Top (dangerous)`],
    ),
    [`${CAVE}## Side (dangerous, 4 actions)`, `${CAVE}## Side (dangerous)\nActions: 4`],
    [`${CAVE}## Bob (person)`, `${CAVE}## Person: Bob`],
    [`${CAVE}## Asset: Key [held]`, `${CAVE}## Asset: Key (held)`],
    [`${CAVE}## Notes\nSlowly.`, `${CAVE}## Notes: Notes\nSlowly.`],
  ])("%j", ([typed, clean]) => {
    expect(documentsOf(typed)).toEqual(documentsOf(clean));
    expect(marks(typed)).toEqual([]);
  });

  test.for([
    "Well\nGame: O&O\nHe did it.\nTop (dangerous)\n> Dark.",
    "Well\nGame: Lethe\nHe did it.\nWard\nDark.",
    "Well\nHe did it.\nTop (dangerous)\nWin: Out\nDelver: Wick\nGood at: Lamps",
  ])("%j is no character", (text) => {
    const { story, characters } = read(text);
    expect([story.name, story.items, characters]).toEqual(["Well", [], []]);
    expect(story.system.notes).toContain("He did it.");
  });

  test("a word beside a tag is a note", () => {
    expect(read(`${CAVE}## Pit (casual, wet)`).story.items[1].system.notes).toBe("<p>wet</p>");
  });

  test.for(["Notes", "Bob (person)", "Bob - person", "Bob [person]:"])("a situation can be called %j", (name) => {
    const world = read(WARD);
    world.story.items[0].name = name;
    expect(read(write(world)).story.items).toMatchObject([{ name }]);
  });
});

test.for([
  "Threat 1: Lift\nIn part: Slow\nThreat 2: Door\nIn part: Stiff",
  "Threats:\n- Lift\n  - In part: Slow\n- Door\n  - In part: Stiff",
  "Threats:\n\n1. Lift\n\n   In part: Slow\n\n2. Door\n\n   In part: Stiff",
  "Threats:\n  - Lift\n    - In part: Slow\n  - Door\n    - In part: Stiff",
  "Threat: Lift; in part: Slow\nThreat: Door - In part: Stiff",
])("%j is two threats", (lines) => {
  expect(Object.values(step(WARD + lines).threats)).toMatchObject([
    { name: "Lift", inPart: "Slow" },
    { name: "Door", inPart: "Stiff" },
  ]);
});

test("a detail under an unknown label is not given to the field above that", () => {
  expect(marks(`${WARD}Threat: Lift\nThraet: Door\nIn part: Stiff`)).toEqual(["5 label"]);
  expect(Object.values(step(`${WARD}Threat: Lift\nThraet: Door\nIn part: Stiff`).threats)[0].inPart).toBe("");
});

describe("characters from a chat", () => {
  const WREN = ["Wren Tallow", "Climbing", "Lying"];
  const MARA = ["Mara Voss", "Nurse", "Stubborn", "Mend"];
  const TRAITS = "Good at: Climbing\nBad at: Lying";
  const LABELLED = "Name: Mara Voss\nNoun: Nurse\nAdjective: Stubborn\nVerb: Mend";

  test.for([
    [`[20:14, 31/12/2026] Sam: Name: Wren Tallow\n${TRAITS}`, [WREN]],
    ["[20:14] Sam: Wren Tallow\n[20:15] Sam: Good at: Climbing\n31/12/2026, 20:15 - Sam: Bad at: Lying", [WREN]],
    [`Sam\nToday at 8:14 PM\nWren Tallow\n${TRAITS}`, [WREN]],
    ["Name: Wren Tallow, Good at: Climbing, Bad at: Lying", [WREN]],
    ["Wren Tallow\n(4) Good at: Climbing\na) Bad at: Lying", [WREN]],
    ["Wren Tallow\no\tGood at: Climbing\n➤ Bad at: Lying", [WREN]],
    [`Wren Tallow\n${TRAITS}\n\nOsk the Bold Jr.\nGood at: Brawling`, [WREN, ["Osk the Bold Jr.", "Brawling"]]],
    ["[20:14] Sam: Mara Voss: Nurse, Stubborn, Mend", [MARA]],
    ["Mara Voss\nTraits: Nurse, Stubborn, Mend", [MARA]],
    [`${LABELLED}\n\nLikes: tea, cats, rain`, [MARA]],
    ["Mara Voss: Nurse, Stubborn, Mend\nLikes: tea, cats, rain", [MARA]],
  ])("%j", ([text, expected]) => {
    expect(cast(text)).toEqual(expected);
    expect(read(text).characters[0].system.description).toBe(/Likes.*/.exec(text)?.[0] ?? "");
  });

  test("a full stop can follow a memory", () => {
    expect(read("Name: A\nNoun: Nurse (who was first?).").characters[0].items).toMatchObject([
      { name: "Nurse", system: { description: "who was first?" } },
    ]);
  });
});

test("plain text keeps the words of emphasis and links, and the lines of a list", () => {
  const { story, people } = read(
    "# Tale\nGame: O&O\n> See [Bob], **gently** [sic], 2 * 3 * 4, a_b_c.\n> - one\n> - *two*\n## Person: **Bob**\nWants: [a map](https://example.com) of [it][Tale] \\*now\\*",
  );
  expect(story.system.description).toBe("See Bob, gently [sic], 2 * 3 * 4, a_b_c.\n- one\n- two");
  expect(people[0]).toMatchObject({ name: "Bob", system: { want: "a map (https://example.com) of it *now*" } });
});
