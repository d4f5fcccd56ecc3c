// Texts that were written for other tools, and the one rule for what is public.
import { describe, expect, test } from "vitest";
import { readText } from "../../../src/text/rules/read.ts";
import { refusalOf } from "../support.ts";
import { context, offer, read } from "./support.ts";

const MILL = "# The Salt Mill\nGame: Ouroboros & Oubliettes\n\n";
const LOFT = `${MILL}## The Loft\n`;

const scene = (lines) => read(LOFT + lines).story.items[0].system;
const outline = ({ sections }) => sections.map(({ kind, name }) => `${kind} ${name}`);
const withoutSecrets = (html) => html.replace(/<section.*?<\/section>/g, "");
const shown = (reading) =>
  withoutSecrets(reading.sections.flatMap((section) => reading.publicParts(section).map(({ html }) => html)).join(""));

describe("only a section's opening quote is public", () => {
  test.for([
    "\n\n> [!secret]- GM only\n> He drowned.\n\n> [!dm]\n> He drowned.\n\n> He drowned.",
    "\n> [!readaloud] He drowned.",
    "\n> > [!secret]\n> > He drowned.",
    "\n>! He drowned.",
    "\n\nLet them talk.\n\n**If they ask:**\n\n> He drowned.",
    "\n\n### After midnight\n\n> He drowned.",
    "\n\n- A list\n\n> He drowned.",
    "\n\n---\n\n> He drowned.",
    "\nOpening: Ask.\n> He drowned.",
    "\nHe drowned.",
    "\n\n### The carter\n**Description:** he drowned.",
    "\nDescription: he drowned.",
    "\n\n> ##### A ghost\n> He drowned.",
    "\n\n> ___\n> ## A ghost\n> He drowned.",
    "\n>\n> #### GM note\n> He drowned.",
    "\n>\n> **For the GM**\n>\n> He drowned.",
    " %%he drowned%% <!-- he drowned --> ||he drowned||",
    " <!-- he\n> drowned\n\n## He drowned\n> He drowned. -->",
    "\n> %% he\n> drowned",
    " <details><summary>Why?</summary>He drowned.</details>",
    " Secret: he\n>\n> drowned.\n\n> He drowned.",
    "\n>Geheimnis: he drowned.",
    "\nSecret: A ghost.\n> He drowned.",
  ])("%j", (rest) => {
    const reading = read(`${LOFT}> Flour hangs.${rest}`);
    const [{ system }, ...others] = reading.story.items;
    expect([withoutSecrets(system.description), shown(reading), others]).toEqual([
      "<p>Flour hangs.</p>",
      "<p>Flour hangs.</p>",
      [],
    ]);
    expect((system.description + system.notes).match(/drowned/g)).toHaveLength(rest.match(/drowned/g).length);
    expect(system.notes).not.toContain("]");
  });

  test("labels, a picture and a comment can stand above it, and blank lines within it", () => {
    expect(scene("Actions: 2\n![](a.png)\n<!-- b -->\n> One.\n\n> Two.").description).toBe("<p>One.</p><p>Two.</p>");
  });

  test("a later quote stays where it stood, with nothing private in it", () => {
    expect(scene('If they ask:\n> [!note]\n> "Yes." %%a lie%%\n> Secret: No.\nGo on.').notes).toMatch(
      /^<p>If they ask:<\/p><blockquote><p>&quot;Yes.&quot;<\/p><\/blockquote><section[^>]*><p>No.<\/p><\/section><p>Go on.<\/p><section[^>]*><p>a lie/,
    );
  });

  test("a secret in the brackets of a heading is no part of its name", () => {
    const [{ name, system }] = read(`${MILL}## Loft (secret: he drowned)`).story.items;
    expect([name, system.notes]).toEqual(["Loft", expect.stringContaining("he drowned")]);
  });

  test.for([
    "## Loft - GM: he drowned",
    "## Loft. Secret: he drowned (casual)",
    "## Person: Loft [secret: he drowned]",
    "## Asset: Loft, GM only: he drowned",
  ])("a private label ends the name in %j", (heading) => {
    const reading = read(MILL + heading);
    expect(reading.sections[1].name).toMatch(/^Loft\.?$/);
    expect(JSON.stringify([reading.story, reading.people])).toMatch(/"notes":"(?:[^"\\]|\\.)*he drowned/);
  });

  test("a heading that is all secret starts a page, and the mere word is part of a name", () => {
    const reading = read(`${MILL}## Secret: He drowned\n## The Cook's Secret: Soup\n## Cellar (secret)`);
    expect(outline(reading).slice(1)).toEqual([
      "page He drowned",
      "step The Cook's Secret: Soup",
      "step Cellar (secret)",
    ]);
  });

  test("showing it adds no remark", () => {
    const reading = read(`${LOFT}> See [Nobody].`);
    expect([shown(reading), reading.remarks.length]).toEqual(["<p>See <span>[</span>Nobody].</p>", 1]);
  });

  test("a spoiler in the GM's own sentence stays in it", () => {
    expect(scene("It was ||the miller|| all along.").notes).toBe("<p>It was ||the miller|| all along.</p>");
  });

  test("a person's secret takes the quote under it", () => {
    const [crake] = read(`${MILL}## Person: Crake\n> A butler.\n\nSecret: He did.\n> "I did it."`).people;
    expect(crake.system).toMatchObject({ description: "A butler.", notes: expect.stringContaining("I did it") });
  });
});

describe("Markdown", () => {
  test("a terminal's colour codes do not hide a quote's mark", () => {
    expect(scene("\u001b[32m> Flour hangs.\u001b[0m").description).toBe("<p>Flour hangs.</p>");
  });

  test("verse, entities and code stay as they were", () => {
    expect(scene("> Salt,  \n> tide&nbsp;&mdash; wait.<br>Go.\n\n```\n# RAT\n\n\nWin: 2\n```")).toMatchObject({
      description: "<p>Salt,<br>tide\u00a0— wait.<br>Go.</p>",
      notes: "<pre><code># RAT\n\n\nWin: 2</code></pre>",
    });
  });

  test.for([
    ["![[mill gate.png|300]]", '<img src="mill%20gate.png" alt="">'],
    ['![gate](maps/gate.png "The gate")', '<img src="maps/gate.png" alt="gate" title="The gate">'],
    ["![gate](<maps/mill gate.png>)", '<img src="maps/mill%20gate.png" alt="gate">'],
    ["![gate](maps/gate%20(1).png)", '<img src="maps/gate%20(1).png" alt="gate">'],
    ["[Salt](https://example.org/Salt_(mineral))", '<a href="https://example.org/Salt_(mineral)">Salt</a>'],
    ["[a map](maps/gate.pdf)", "a map"],
    ["Пароль _старая_мельница и _old_mill", "Пароль _старая_мельница и _old_mill"],
    ["**Trap:**a pit", "<strong>Trap:</strong>a pit"],
    ['Master: "Kneel."', "Master: &quot;Kneel.&quot;"],
    ["[[https://example.org/a|Salt]]", "<span>[</span><span>[</span>https://example.org/a|Salt]]"],
    ["[[Lower Marsh]] and [[Far/Away|a stranger]]", "Lower Marsh and a stranger"],
  ])("%j", ([text, html]) => expect(scene(`> ${text}`).description).toBe(`<p>${html}</p>`));

  test("each form of link finds its section, and a definition holds for the whole text", () => {
    const links = "[[#The Cellar]] [[The Cellar|down]] [down](#the-cellar) [down](rooms/The%20Cellar.md) [salt][1]";
    const [loft, cellar] = read(`${LOFT}${links}\n## The Cellar\n[1]: https://example.org`).story.items;
    expect(loft.system.notes.split(cellar._id)).toHaveLength(5);
    expect(loft.system.notes).toContain('<a href="https://example.org">salt</a>');
  });
});

describe("the outline", () => {
  test.for([
    [`${MILL}### Gate\n> Ajar.\n\n### Cellar\n> Dark.`, ["step Gate", "step Cellar"]],
    [`${MILL}# Gate\nAjar.\n\n# Loft\nFlour.`, ["step Gate", "step Loft"]],
    [`${MILL}### A thought\nSlowly.`, []],
    ["---\ntitle: The Salt Mill\ntags: [one-shot]\n---\nGame: Lethe\n\n## Loft", ["step Loft"]],
    ["Game: Lethe\n**The Salt Mill**\n\n**Setting:** Dusk.\n**Goal:** Meet.\n\n**1. Read aloud**", []],
  ])("%j", ([text, sections]) => {
    const reading = read(text);
    expect(outline(reading)).toEqual(["story The Salt Mill", ...sections]);
    expect(reading.story.system).toMatchObject({ description: "", notes: expect.not.stringContaining("tags") });
  });

  test("a heading above the title starts a page", () => {
    expect(outline(read(`## Before\nRead it.\n\n${LOFT}`))).toEqual([
      "page Before",
      "story The Salt Mill",
      "step The Loft",
    ]);
  });

  const STRANGER = `# The Salt Mill
> The miller drowned his brother.
## Background
> He drowned him for the salt.
## The mill
### 1. Gate
> Ajar.
**Failure:** The drowned man wakes.
**Failure:** Again.
{{note
### A drowned aside
}}
\\page
### 2. Cellar
> Dark.
## NPCs
### Crake (who saw it)
> He saw the drowning.`;

  test("another tool's text gets rooms, notes and people, and shows only the rooms' quotes", () => {
    const reading = offer(STRANGER);
    expect(outline(reading).slice(1)).toEqual([
      "page Background",
      "page The mill",
      "step 1. Gate",
      "step 2. Cellar",
      "page NPCs",
      "person Crake",
    ]);
    expect(shown(reading)).toBe("<p>Ajar.</p><p>Dark.</p>");
    expect(reading.story.items[0].system.notes).toMatch(
      /wakes.*Again.*<blockquote><h2>A drowned aside<\/h2><\/blockquote>$/,
    );
    expect(refusalOf(() => read(STRANGER))).toMatchObject({ cause: "textNoGame" });
  });

  test.for([
    "## &nbsp;",
    "## <br>",
    "## NPC:",
    "### Person:",
    "## ![](map.png)",
    '## <a href="map.png">Map</a>',
    '## <img src="map.png">',
    `## ${"So it goes. ".repeat(50)}`,
  ])("another tool's heading with no name stays in the notes: %#", (heading) => {
    const reading = offer(`# Mill\n## Gate\n${heading}\n> He drowned.\n## Loft`);
    expect([outline(reading), shown(reading)]).toEqual([["story Mill", "step Gate", "step Loft"], ""]);
    expect(reading.story.items[0].system.notes).toContain("He drowned.");
  });

  test.for([
    ["# GM briefing\n## Who did it\n# Part 1\n## Gate\n## Loft", ["story mill", "page GM briefing", "page Part 1"]],
    [
      "# Mill\n## 1. Mood\n## 2. Perils\n## 3. Locations\n#### Gate\n#### Loft",
      ["story Mill", "page 1. Mood", "page 2. Perils", "page 3. Locations"],
    ],
  ])("the gate and the loft are the only scenes of %j", ([text, others]) => {
    expect(outline(offer(text, {}, "mill"))).toEqual([...others, "step Gate", "step Loft"]);
  });

  test("the rooms of two wings are the scenes, but not the parts that each room repeats", () => {
    const stepsOf = (east, west) => {
      const wing = (name, parts) =>
        `## ${name}\n${name === "East" ? "A sign:\n> Keep out.\n" : ""}${parts.map((part) => `### ${part}\nDust.\n`).join("")}`;
      return offer(`# Mill\n${wing("East", east)}${wing("West", west)}`).story.items.map(({ name }) => name);
    };
    const east = ["Gate", "Loft", "Weir", "Yard"];
    const west = ["Kiln", "Race", "Barn"];
    const parts = ["Sights", "Foes", "Loot", "Exits"];
    expect([stepsOf(east, west), stepsOf(parts, parts)]).toEqual([
      [...east, ...west],
      ["East", "West"],
    ]);
    expect(offer(`# Mill\n## 1. East\n## 2. West\n### ${[...east, ...west].join("\n### ")}`).level).toBe(2);
  });

  test.for(["Rumours in the village", "Creatures of the weir", "Random Encounters", "Images", "Stats"])(
    "%j is a page",
    (name) =>
      expect(outline(offer(`# Mill\n## Gate\n## Images in the Ice\n## ${name}`)).slice(2)).toEqual([
        "step Images in the Ice",
        `page ${name}`,
      ]),
  );

  describe("a page that is laid out in HTML", () => {
    const gate = (lines) => offer(`# Mill\n## Gate\n${lines}\n## Loft`);

    test.for([
      ["<div class='descriptive'>\n\nAjar.\n\n</div>\nOil it.", "<blockquote><p>Ajar.</p></blockquote><p>Oil it.</p>"],
      [
        '<aside class="torn">\n<div class="wide">\nA\n</div>\n## B\n</aside>',
        "<blockquote><p>A</p><h2>B</h2></blockquote>",
      ],
      ["<style>\n  h1 { color: red }\n</style>\n<div style='margin:4px'></div>\nOil it.", "<p>Oil it.</p>"],
      ["<div class='wide'>\n\n> He drowned.\n\n</div>", "<blockquote><p>He drowned.</p></blockquote>"],
      ["<div class='descriptive'>\nNever closed.", "<p>Never closed.</p>"],
      ["<style>\nNever closed.\n</div>", "<p>Never closed.</p>"],
      ["<div class='gm-only'>\n> He drowned.", expect.stringContaining("gm-only")],
    ])("%j gives notes, and players nothing", ([lines, notes]) => {
      const reading = gate(lines);
      expect([reading.story.items[0].system.notes, reading.story.items.length, shown(reading)]).toEqual([notes, 2, ""]);
    });

    test("a text of ours keeps its tags as words", () => {
      expect(scene("<div>").notes).toBe("<p>&lt;div&gt;</p>");
    });
  });

  test("a list of places does not displace the scenes beside it", () => {
    expect(offer("# Mill\n## Locations\n### Inn\n### Weir\n## 1. Gate\n### Loot\n## 2. Loft").level).toBe(2);
  });

  test("each offer can be overruled", () => {
    const key = (name) => offer(STRANGER).sections.find((section) => section.name === name).key;
    const sections = {
      [key("Crake")]: { isPublic: true },
      [key("1. Gate")]: { isPublic: false },
      [key("2. Cellar")]: { kind: "page" },
    };
    const reading = offer(STRANGER, { game: "lethe", title: "Salt *", sections });
    expect(reading.story).toMatchObject({ type: "journey", name: "Salt *", items: [{ name: "1. Gate" }] });
    expect(shown(reading)).toBe("<p>He saw the drowning.</p>");
    expect(offer(STRANGER, { level: 2 }).story.items).toMatchObject([{ name: "The mill" }]);
    expect(offer(STRANGER, {}, "mill").titles).toEqual(["The Salt Mill", "mill"]);
  });

  test.for([
    "> **Keeper's note:** He drowned.",
    "> Hinweis für die Spielleitung: he drowned.",
    "> 💡 **Для мастера** He drowned.",
    "> *GM tip* He drowned.",
    "> Flour hangs.\n\n> **Trap.** He drowned.",
    '> Flour hangs. <span class="secret">He drowned.</span>',
    "> Flour hangs. >!He drowned.!<",
    "> Flour hangs. (Note: he drowned.)",
    "> Flour hangs in the air, and lies thick on every beam. Hint: he drowned.",
    '> "Ask the miller." (Only admits that he drowned if paid)',
    "## Cellar — where he drowned",
    '## 2. The "Cellar" - he drowned',
    "> Flour hangs. [If they ask, he drowned.]",
    "> Flour hangs.^[He drowned.]",
    "> Flour hangs. {% comment %}He drowned.{% endcomment %}",
    "> Flour hangs.\n> | Who | How |\n> | - | - |\n> | He | drowned |",
    "**Threat:** He drowned.",
    "Failure: He drowned.\nDraw: He drowned.",
    "## Scene: Cellar\nReward: He drowned.",
    "## Cellar [he drowned]",
    "## [Cellar](https://example.org/drowned)",
    "## Cellar *(he drowned)*: below",
    "## Spoilers\n> He drowned.",
    "## Keeper's Information\n> He drowned.",
    "## For the DM\n> He drowned.",
    "## Who drowned (GM only)\n> He drowned.",
    "## The truth about the drowned\n> He drowned.",
    ":::secret He drowned\n:::tip He drowned\nYes.\n:::\n:::",
  ])("%j in another tool's text is kept, and is not offered to players", (lines) => {
    const text = `# Mill\n> He drowned.\n## Gate\n> Ajar.\n## Loft\n${lines}`;
    const reading = offer(text);
    const { story, guide } = reading;
    expect(shown(reading)).toBe("<p>Ajar.</p>");
    expect(story.items.map(({ name }) => name).join()).not.toContain("drowned");
    expect(JSON.stringify([story, guide]).match(/drowned/g)).toHaveLength(text.match(/drowned/g).length);
  });

  test.for([
    "Give the players time.",
    "Un PNJ suffit.",
    "A stain (DC 12 to notice).",
    "Add 2d6 rats.",
    "Ghoul AC 12",
    "It has 9 HP.",
  ])("where %j is quoted with no mark, no quote is offered to players", (advice) => {
    const text = `# Mill\n## Gate\n> Keep it short.\n## Loft\n> ${advice}`;
    const { key } = offer(text).sections[1];
    expect(shown(offer(text))).toBe("");
    expect(offer(text).story.items[0].system.notes).toContain("Keep it short.");
    expect(shown(offer(text, { sections: { [key]: { isPublic: true } } }))).toBe("<p>Keep it short.</p>");
  });

  test("a scene keeps the name that follows its number", () => {
    const names = ["Room 2 - Gate", "Act IV – Loft", "Area B — Weir", "3b - Mill-race"];
    expect(offer(`# Mill\n## ${names.join("\n## ")}`).story.items.map(({ name }) => name)).toEqual(names);
  });

  test("links, pictures and speech do not make a quote advice", () => {
    const quote = '> Two card players sit by [[Loft]] and [a door](https://example.org). One says: "Sit." ![](a.PNG)';
    expect(shown(offer(`# Mill\n## Gate\n${quote}\n## Loft\n> **Tip:** Add 2d6 rats.`))).toContain("card players");
  });

  test.for(["Crake - he drowned", "Crake, who drowned", "Crake: drowned", "Crake [drowned] – a butler"])(
    "what follows the name in %j goes to the person's notes",
    (heading) => {
      const { people } = offer(`# Mill (DM: drowned)\n## NPCs\n### ${heading}\n### No. 2 - [[Ida]]`);
      expect(people).toMatchObject([
        { name: "Crake", system: { notes: expect.stringContaining("drowned") } },
        { name: "No. 2 - Ida" },
      ]);
    },
  );

  test("labels that could be anyone's choose the game, and are read once the GM says that they are ours", () => {
    const text = "# Tale\n## Ward\nThreat: Rain\n## Roof";
    const threats = ({ story }) => Object.keys(story.items[0].system.threats).length;
    expect([offer(text), offer(text, { isForeign: false }), read(text)].map(threats)).toEqual([0, 1, 1]);
    expect(shown(offer("# Tale\n## Cave (dangerous)\nWin: Out"))).toBe("<p>Out</p>");
  });

  test("an adventure with no headings is no character, though its monsters have traits", () => {
    const monster = "Ghoul\nWeakness: Salt\nEquipment: A hook";
    for (const { story, characters } of [
      offer("He drowned.\n\n".repeat(20) + monster),
      offer(monster, { isForeign: true }),
    ])
      expect([characters, story.system.notes]).toEqual([[], expect.stringContaining("Salt")]);
  });

  test.for([
    "# Clues: ledger, sluice, the weir",
    "Players: Ann, Bo, Cy\n\n# Mill",
    "# Mill\n**Goal:** Find the miller\n**Equipment:** A rope",
  ])("an adventure with no quotes that starts %j is no character", (start) => {
    const reading = offer(`${start}\n\nHe drowned.\n## Gate\n## Loft\n## Weir`);
    expect([reading.characters, reading.story.items.length, shown(reading)]).toEqual([[], 3, ""]);
  });

  test("a character with more headings than traits is one once the GM says that it is ours", () => {
    const text = "# Ida\nGood at: Herbs\nBad at: Lying\n## Spells\n## Kin";
    expect([offer(text), offer(text, { isForeign: false })].map(({ characters }) => characters.length)).toEqual([0, 1]);
  });

  test("front matter gives the credits", () => {
    expect(offer("---\nauthor: Ida\nlicense: CC0\n---\n# Mill").credits).toEqual({ author: "Ida", licence: "CC0" });
  });

  test("two authors stay in the notes", () => {
    expect(offer("# Mill\nAuthor: Ida\nAuthor: Bo").story.system.notes).toMatch(/Ida.*Bo/);
  });

  test("a game that is not ours, or a title that is missing, is asked for", () => {
    expect(offer("Game: Chess\n\n## Gate\n## Loft").story).toMatchObject({ name: "Untitled", type: "campaign" });
  });
});

describe("characters", () => {
  test("one from another game is a character, and its other parts are its notes", () => {
    const text =
      "# Ida Fenn\n\n- **Class:** Witch\n- **Goal:** Find her sister\n- **Flaw:** Cannot lie\n\n## Spells\n\n**Failure:** Dark.";
    const { story, characters } = read(text);
    expect([story, characters.length, characters[0].name, characters[0].items.length]).toEqual([
      undefined,
      1,
      "Ida Fenn",
      2,
    ]);
    expect(characters[0].system.notes).toContain("Spells");
  });

  test("one with none of our traits is refused with an example", () => {
    const paste = () =>
      readText("### Ida Fenn (Witch)\n\nStrength: 2    Wits: 4", { ...context, expected: context.formats[0] });
    expect(refusalOf(paste)).toMatchObject({
      cause: "textNotOneCharacter",
      example: expect.stringContaining("Good at: …"),
    });
  });

  test("another language's label is not one in an English text", () => {
    const [wren] = read("Name: Wren\nWill: left it all\nGood at: Climbing\nBad at: Lying").characters;
    expect([wren.system.description, wren.items.length]).toEqual(["Will: left it all", 2]);
    expect(read("Name: Wren\nWill: Hinab\nGut in: Klettern").characters[0].items[0].type).toBe("goal");
    expect(read("MJ: Nurse, Stubborn, Mend").characters[0].name).toBe("MJ");
    expect(scene("> Note: It is wet.").description).toBe("<p>Note: It is wet.</p>");
  });
});
