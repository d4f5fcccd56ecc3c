import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LABEL_LANGUAGES } from "../../../src/rules/text-format.ts";
import { vocabularyOf } from "../../../src/text/rules/labels.ts";
import { manifest, stringsIn } from "../../lang/strings.ts";
import { refusalOf } from "../support.ts";
import { context, documentsOf, fixture, read, write } from "./support.ts";

const scene = (lines) => read(`# Tale\n## Cave (dangerous)\n${lines}`).story.items[0].system;
const notes = (lines) => scene(lines).notes;
const cast = (text) => read(text).characters.map(({ name, items }) => [name, ...items.map((item) => item.name)]);
const secret = (html) =>
  expect.stringMatching(new RegExp(`<section class="secret" id="secret-\\w+">${html}</section>$`));

test("a campaign has all that its text says", () => {
  const { story, people, characters, guide, remarks } = read(fixture("the-glass-orchard"));
  const [gate, root] = story.items;
  expect(remarks).toEqual([]);
  expect(story).toMatchObject({ name: "The Glass Orchard", type: "campaign", img: "icons/bell.svg" });
  expect(story.system).toMatchObject({
    description: "The pears have started to ring.",
    contentNote: "Broken glass.",
    backdrop: "Scene.The Shaft",
    length: { min: 2, max: 4 },
  });
  expect(Object.values(story.system.assets)).toMatchObject([
    { name: "A felt basket", note: "It carries one pear in silence.", state: "held" },
    { name: "The pruning song", note: "", state: "prepared" },
  ]);
  expect(gate.system).toMatchObject({
    dangerous: false,
    people: { [people[0]._id]: 1 },
    description: secret("<p>It is not frost.</p>"),
  });
  expect(root.system).toMatchObject({
    dangerous: true,
    allowance: 4,
    hindrance: "Splinters underfoot",
    outcomes: { draw: "<p>It cracks, and holds.</p>", win: secret("<p>Spend @UUID.*{A felt basket}.</p>") },
    reward: {
      name: "A glass pip",
      description: "It grows a ladder, once.",
      kind: "ability",
      grantsDie: false,
      img: "icons/hound.svg",
    },
  });
  expect(people[0].system.notes).toContain(
    "<blockquote><p>I thought it was a <strong>very</strong> large seed.</p></blockquote>",
  );
  expect(characters[0].items[1]).toMatchObject({
    type: "flaw",
    name: "Ladders",
    system: { description: "Ever since the plums." },
  });
  expect(guide.pages[0].text.content).toContain(`<h2>The scenes</h2><table>`);
  expect(guide.pages[0].text.content).toContain(`<td>@UUID[Actor.${story._id}.Item.${root._id}]{The Root}</td>`);
});

test("a situation's threats land in part as the line under each says", () => {
  expect(Object.values(read(fixture("low-tide")).story.items[0].system.threats)).toEqual([
    { name: "The path is lost", inPart: "It is under a foot of water", sort: 1 },
    { name: "A child stops walking", inPart: "", sort: 2 },
  ]);
});

test("a heading needs no space, a length decides no game, and a value can be wrapped in mid-sentence", () => {
  expect(read("# Tale\nLength: 3\n##Cave\nThreat: Rain").story).toMatchObject({ name: "Tale", type: "journey" });
  expect(
    scene("Win: They reach the far side of the lake before the\nlamps go out.\nDraw: Wet\nand cold"),
  ).toMatchObject({
    outcomes: { win: "<p>They reach the far side of the lake before the lamps go out.</p>", draw: "<p>Wet</p>" },
    notes: "<p>and cold</p>",
  });
});

test("an accent is the same letter however a file stores it", () => {
  expect(documentsOf("Zoë: Nurse, Shy, Run".normalize("NFD"))).toEqual(documentsOf("Zoë: Nurse, Shy, Run"));
});

describe("characters", () => {
  const MARA = ["Mara Voss", "Nurse", "Stubborn", "Mend"];

  test.for([
    "Mara Voss: Nurse, Stubborn, Mend",
    "Mara Voss: Nurse, Stubborn and Mend",
    "- **Mara Voss**: Nurse, Stubborn, Mend.",
    "Mara Voss\nNoun: Nurse\nAdjective: Stubborn\nVerb: Mend",
    "# Mara Voss\nVerb: Mend\nNoun: Nurse\nAdjective: Stubborn",
    "## Survivor: Mara Voss: Nurse, Stubborn, Mend",
    "Noun: Nurse\nName: Mara Voss\nAdjective: Stubborn\nVerb: Mend",
    "```\nName:\nMara Voss\nNoun:\nNurse\nAdjective: Stubborn\nVerb: Mend\n```",
    "Nom : Mara Voss\nNom : Nurse\nAdjectif : Stubborn\nVerbe : Mend",
    "Mara Voss\nNom : Nurse\nAdjectif : Stubborn\nVerbe : Mend",
    "Jo, today at 9:41\nMara Voss\nNoun: Nurse\nAdjective: Stubborn\nVerb: Mend\nLikes: tea, cats, rain",
  ])("%j is one survivor", (text) => expect(cast(text)).toEqual([MARA]));

  test("several are told apart by their names, and each keeps its own chat line", () => {
    expect(cast("Mara Voss: Nurse, Stubborn, Mend\nTom: Cook, Shy, Run")).toEqual([
      MARA,
      ["Tom", "Cook", "Shy", "Run"],
    ]);
    expect(cast("Ann\nTall.\nGood at: A\n\nBo\nShort.\nGood at: B")).toEqual([
      ["Ann", "A"],
      ["Bo", "B"],
    ]);
    const { characters } = read("Jo 9:41\nName: Ann\nGood at: A\nGood at: B\nKim 9:45\nName: Bo\nThing: C");
    expect(characters.map(({ system, items }) => [system.notes, items.length])).toEqual([
      ["<p>Jo 9:41</p>", 2],
      ["<p>Kim 9:45</p>", 1],
    ]);
  });

  test("only the first separator divides, and only the last brackets are a memory", () => {
    const [{ items }] = read(
      "Name: A\nNoun - Nurse: night shift (ward 2) (Who (if anyone) came?)\nVerb = Mend",
    ).characters;
    expect(items[0]).toMatchObject({
      name: "Nurse: night shift (ward 2)",
      system: { description: "Who (if anyone) came?" },
    });
  });

  test("a list under a label has one trait for each bullet", () => {
    expect(cast("Name: A\nCarries:\n- Rope\n- Lamp\nBad at:")).toEqual([["A", "Rope", "Lamp"]]);
  });
});

describe("what the GM writes stays the GM's", () => {
  test("an asset's notes go to the story", () => {
    const { system } = read("# Tale\nGame: Lethe\n## Asset: Key\n> It is brass.\n\nIt is cursed.").story;
    expect([Object.values(system.assets)[0].note, system.notes]).toEqual([
      "It is brass.",
      "<h3>Key</h3><p>It is cursed.</p>",
    ]);
  });

  test("a secret in plain text goes to the notes, with its wrapped lines", () => {
    const { system } = read("# Tale\nGame: Lethe\n> Rain.\n> Secret: It is\n> not rain.").story;
    expect(system).toMatchObject({ description: "Rain.", notes: secret("<p>It is not rain.</p>") });
  });

  test("an unquoted line under a quote is a note", () => {
    expect(scene("> Dark.\nA troll waits.")).toMatchObject({
      description: "<p>Dark.</p>",
      notes: "<p>A troll waits.</p>",
    });
  });
});

describe("what is not understood is kept and marked", () => {
  test.for([
    ["Drow: Nobody wins", "label", "<p>Drow: Nobody wins</p>"],
    ["Good at: Hiding", "label", "<p>Good at: Hiding</p>"],
    ["Actions: many", "value", "<p>Actions: many</p>"],
    ["Actions: 21", "value", "<p>Actions: 21</p>"],
    ["Picture: nowhere", "value", "<p>Picture: nowhere</p>"],
    ["People: Nobody", "value", "<p>People: Nobody</p>"],
    ["Leads to: Nowhere", "value", "<p>Leads to: Nowhere</p>"],
    ["See [Nobody]", "link", "<p>See <span>[</span>Nobody]</p>"],
  ])("%j", ([text, kind, html]) => {
    expect(read(`# Tale\n## Cave (dangerous)\nWin: Out\n${text}`).remarks).toMatchObject([{ line: 4, kind }]);
    expect(notes(`Win: Out\n${text}`)).toBe(html);
  });

  test("words before a colon in the notes are only notes", () => {
    expect(read("# Tale\n## Cave (casual)\n**They might:** run\n\nIt flutters: all of it").remarks).toEqual([]);
  });

  test("an outcome that comes twice under a heading with no tag stays in the notes", () => {
    const { story, remarks } = read(
      "# Tale\nGame: O&O\n## Cave\nClimb.\nFailure: A fall.\n\nListen.\nFailure: Silence.",
    );
    expect(story.items[0].system).toMatchObject({ dangerous: false, notes: expect.stringMatching(/A fall.*Silence/) });
    expect(remarks.map(({ line }) => line)).toEqual([5, 8]);
  });

  test("a character of the other game is marked", () => {
    expect(read("# Tale\nGame: Lethe\n## Delver: Wick\nGood at: Lamps").remarks).toEqual([
      { line: 3, kind: "game", text: "Wick" },
    ]);
  });

  test("remarks about privacy come first", () => {
    const { remarks } = read("# Tale\n## Cave (dangerous)\nActions: many\nWin: Out. GM: A trick.");
    expect(remarks.map(({ kind }) => kind)).toEqual(["private", "value"]);
  });
});

test("an outcome leads to a scene, with or without words of its own", () => {
  const text =
    "# Tale\n## Cave (dangerous)\nFailure:\nLeads to: Pit\nWin: Out\n  - Leads to: [Door]\n  - Secret: A trap.\n## Pit\n## Door";
  const [cave, pit, door] = read(text).story.items;
  expect(cave.system).toMatchObject({
    outcomes: { failure: "", win: secret("<p>A trap.</p>") },
    leadsTo: { failure: pit._id, draw: "", win: door._id, bigWin: "" },
  });
  expect(documentsOf(write(read(text)))).toEqual(documentsOf(text));
});

test("a story's author and licence are read and written", () => {
  const story = read("# Tale\nGame: Lethe\nAuthor: Ida Fenn\nLicense: CC BY 4.0");
  expect(story.credits).toEqual({ author: "Ida Fenn", licence: "CC BY 4.0" });
  expect(write(story)).toContain("Author: Ida Fenn\nLicence: CC BY 4.0");
});

describe("an export", () => {
  const exported = (system) => {
    const world = read("# Tale\n## Cave (casual)");
    Object.assign(world.story.items[0].system, system);
    return write(world);
  };

  test("escapes only what must be escaped", () => {
    const words = "It flutters: all of it, 2 * 3 times, at a_b | c ~ d & e.";
    const html = `<p>${words.replace("&", "&amp;")}</p>`;
    const text = exported({ description: html, notes: html, opening: words, outcomes: { win: html } });
    expect(text.split(words)).toHaveLength(5);
  });

  test.for(["a `b\nc` d", "*a\nb*", "[a\nb](https://example.org)", "<b>_a_-b `c ` d"])(
    "gives plain %j back",
    (opening) => {
      expect(read(exported({ opening })).story.items[0].system.opening).toBe(opening);
    },
  );

  test("tells two assets of one name apart", () => {
    const text = "# Tale\n## Asset: Key\n## Asset: Key\n## Cave (casual)\nHindrance: Lock\nLifted by: Key (2)";
    expect(write(read(text))).toContain("Lifted by: Key (2)");
  });

  test("keeps each cell in its column when others are merged", () => {
    const rows =
      '<tr><td colspan="2">a</td><td rowspan="2">b</td><td>c</td></tr><tr><td>d</td><td>e</td><td>f</td></tr>';
    expect(exported({ notes: `<table>${rows}</table>` })).toContain(
      "| a |  | b | c |\n| --- | --- | --- | --- |\n| d | e |  | f |",
    );
  });

  test.for([
    "<p><strong>Notes</strong></p><p>In pencil.</p>",
    "<h3>The door</h3><p>It is shut.</p>",
    "<pre><code>Bite: 2\n\n  Win: 1</code></pre>",
    "<p>Knock&nbsp;twice.<br>Wait.</p>",
  ])("gives %j back, in every place", (html) => {
    const system = { description: html, notes: html, outcomes: { win: html } };
    const same = JSON.parse(JSON.stringify(system).replaceAll("&nbsp;", "\u00a0"));
    expect(read(exported(system)).story.items[0].system).toMatchObject(same);
  });
});

test.for(["campaign", "journey", "delver", "survivor"])("a %s that 0.2.0 exported is read as it was then", (name) => {
  const expected = JSON.parse(readFileSync(new URL(`../../fixtures/text/0.2.0/${name}.json`, import.meta.url), "utf8"));
  expect(documentsOf(fixture(`0.2.0/${name}`))).toMatchObject(expected);
});

test("marks that 0.2.0 left unescaped in plain text are still only characters", () => {
  expect(scene("Opening: a~~_b_ and **c**| and `d `").opening).toBe("a~~_b_ and **c**| and `d `");
});

describe("links and HTML", () => {
  test.for([
    ['<img src=x onerror="a()"> & b', "<p>&lt;img src=x onerror=&quot;a()&quot;&gt; &amp; b</p>"],
    ["[a](javascript:alert)", "<p><span>[</span>a](javascript:alert)</p>"],
    ['[a](https://example.com/"b)', '<p><a href="https://example.com/%22b">a</a></p>'],
    [
      "@Embed[Actor.a] [[/r 1d6]] [[/macro a]]",
      "<p>@Embed<span>[</span>Actor.a] [[/r 1d6]] <span>[</span><span>[</span>/macro a]]</p>",
    ],
    ["[read them][The rules]", "<p>@UUID[Compendium.rules.JournalEntry.rules]{read them}</p>"],
    ["| a | b |\n|--|--|\n| c | d | e |", expect.stringContaining("<td>c</td><td>d | e</td>")],
    ["[Cave]: Hello", expect.stringContaining("{Cave}: Hello")],
    ["### In C#", "<h2>In C#</h2>"],
    ["snake_case_word costs $1... \\*", "<p>snake_case_word costs $1... *</p>"],
  ])("%j", ([text, html]) => expect(notes(text)).toEqual(html));

  test("letter case decides only between two names, and a number between two that are the same", () => {
    const { story } = read("# The End\nGame: Lethe\n[The End] [The end] [a (2)]\n## The end\n## A\n## A");
    expect(story.system.notes.match(/\w+(?=\])/g)).toEqual([story._id, story.items[0]._id, story.items[2]._id]);
  });

  test("a reward that is only named is the ready-made one", () => {
    expect(scene("Reward: A raven").reward).toMatchObject({ kind: "ally", description: "It talks." });
    expect(scene("Reward: A raven (Mute.)").reward).toMatchObject({ kind: "possession", description: "Mute." });
  });
});

test.for([
  ["", { cause: "textEmpty" }],
  [7, { cause: "notText" }],
  ["# Tale\n## Cave", { cause: "textNoGame" }],
  ["# Tale\n## Cave\nWin: a\nThreat: b", { cause: "textNoGame" }],
  ["# Tale\nGame: Chess", { cause: "textNoGame" }],
  ["# Tale\n## Cave (dangerous)\nWin: a\n\n\n\nwin: b", { cause: "textTwice", line: 7, first: 3, label: "win" }],
  ["Name: A\nVerb: a\nVerb: b", { cause: "textTwice", line: 3 }],
  ["\n## Cave (casual)", { cause: "textNoTitle", line: 2 }],
  ["# Tale\n## Person:\n## A (casual)", { cause: "textNoName", line: 2 }],
  ["She climbs.\nGood at: Climbing", { cause: "textNoName", line: 1 }],
  ["# Tale\nGame: Lethe\n## A\n## A\n\n[A]", { cause: "textAmbiguousName", line: 6 }],
  [`# Tale\n## A\n${"Threat: a\n".repeat(25)}`, { cause: "textTooMany", line: 27, limit: 24 }],
  [`# Tale\nGame: Lethe\n${"## A\n".repeat(501)}`, { cause: "textTooManySections", line: 503 }],
  [`Name: A\nVerb: ${"a".repeat(501)}`, { cause: "textTooLong", line: 2, limit: 500 }],
  [`# Tale\nGame: Lethe\n${"a\n\n".repeat(13_000)}`, { cause: "textTooLong", line: 3, limit: 100_000 }],
  ["é".repeat(2 ** 19 + 1), { cause: "textTooLarge" }],
])("refusal %#", ([text, refusal]) => expect(refusalOf(() => read(text))).toMatchObject(refusal));

test("500 sections are within the limit", () => {
  expect(documentsOf(`# Tale\nGame: Oroborous and Oubliettes\n${"## A\n".repeat(500)}`).story.items).toHaveLength(500);
});

test("each label that a sheet shows is understood, in every language that has labels", () => {
  const [oubliettes, lethe] = context.formats.map((format) => vocabularyOf(format));
  const shown = [
    [
      oubliettes,
      {
        goodAt: "Kind.skill",
        badAt: "Kind.flaw",
        carries: "Kind.possession",
        wants: "Kind.goal",
        ally: "Kind.ally",
        ability: "Kind.ability",
        scar: "Kind.scar",
        reward: "Kind.other",
        name: "Sheet.name",
        notes: "Sheet.notes",
        casual: "Plan.casual",
        dangerous: "Plan.dangerous",
      },
    ],
    [
      oubliettes,
      Object.fromEntries(["failure", "draw", "win", "bigWin"].map((label) => [label, `Outcome.${label}.name`])),
    ],
    [
      oubliettes,
      { goodAt: "Line.goodAt.label", badAt: "Line.badAt.label", carries: "Line.thing.label", wants: "Line.goal.label" },
    ],
    [lethe, Object.fromEntries(["noun", "adjective", "verb"].map((label) => [label, `Kind.${label}`]))],
    [lethe, Object.fromEntries(["noun", "adjective", "verb"].map((label) => [label, `Line.${label}.label`]))],
  ];
  expect(manifest.languages.map(({ lang }) => lang)).toEqual(expect.arrayContaining([...LABEL_LANGUAGES]));
  const missed = LABEL_LANGUAGES.flatMap((language) => {
    const strings = stringsIn(`lang/${language}.json`);
    return shown.flatMap(([vocabulary, keys]) =>
      Object.entries(keys).flatMap(([label, key]) =>
        vocabulary.find(strings[`OL.${key}`], [label]) ? [] : `${label}: ${strings[`OL.${key}`]}`,
      ),
    );
  });
  expect(missed).toEqual([]);
});
