import fc from "fast-check";
import { expect, test } from "vitest";
import { LABEL_LANGUAGES } from "../../../src/rules/text-format.ts";
import { vocabularyOf } from "../../../src/text/rules/labels.ts";
import { holds, refusalOf } from "../support.ts";
import { context, documentsOf, fixture, parseHtml, read, write } from "./support.ts";

const pick = fc.constantFrom;

/** Each "§" becomes a word that is nowhere else in the text. */
function withWords(text: string) {
  let count = 0;
  return text.replaceAll("§", () => `zq${count++}x`);
}

const wordsIn = (text: string) => new Set(text.match(/zq\d+x/g));

const MARKS = [
  "*",
  "**",
  "_",
  "`",
  "~~",
  "[",
  "]",
  "(",
  ")",
  "\\",
  "|",
  "<b>",
  "&amp;",
  '"',
  ":",
  " - ",
  "=",
  ",",
  "#",
  ">",
  "!",
  "{",
  "}",
  "$1",
  "¨",
  "\ue000",
  "é",
  "12:30",
  "%%",
  "||",
  "<!--",
  "-->",
  "<br>",
  "1.",
  ". Secret: ",
  "(GM note: ",
  ", Bad at: ",
  ". In part: ",
  " - person",
  " *§* ",
  ").",
];
const LINKS = [
  "[Tale]",
  "[§][Tale]",
  "[§](https://example.com/§)",
  "@UUID[Compendium.a]{§}",
  "[[1d6]]",
  "![§](a.png)",
  "(casual)",
  "[dangerous]",
];
const phrase = fc
  .array(fc.oneof(pick("§", " § ", " "), pick(...MARKS, ...LINKS)), { maxLength: 7 })
  .map((parts) => parts.join(""));

const STARTS = [
  "",
  "",
  "",
  "> ",
  "> > ",
  "- ",
  "  - ",
  "1. ",
  "  ",
  "    ",
  "| ",
  "### ",
  "## ",
  "## Person: ",
  "## Asset: ",
  "## Notes: ",
  "## Delver: ",
  "---",
  "``` ",
  "> [!note] ",
  "|--|--|",
];
const LABELS = [
  "Name",
  "Secret",
  "> Secret",
  "Notes",
  "Description",
  "Content",
  "Picture",
  "Icon",
  "Guide",
  "People",
  "Wants",
  "Length",
  "Actions",
  "Opening",
  "Hindrance",
  "Win",
  "Draw",
  "Reward",
  "Kind",
  "Die",
  "Threat",
  "In part",
  "Good at",
  "Scar",
  "Noun",
  "Verb",
  "Foo",
  "GM only",
  "Secret (GM only)",
  "Threat 2",
  "Traits",
  "Sam: Verb",
  "[20:14] Sam",
];
const line = fc.oneof(
  { weight: 1, arbitrary: fc.constant("") },
  {
    weight: 5,
    arbitrary: fc
      .tuple(
        fc.oneof(
          pick(...STARTS),
          pick(...LABELS).map((label) => `${label}: `),
        ),
        phrase,
      )
      .map((parts) => parts.join("")),
  },
);
const HEADS = [
  "# Tale\nGame: Lethe",
  "# Tale\nGame: Lethe\n## §",
  "# Tale\nGame: O&O\n## § (dangerous)",
  "Name: §\nGood at: §",
  "§\nVerb: §",
];
const anyText = fc
  .tuple(pick(...HEADS), fc.array(line, { maxLength: 12, size: "max" }))
  .map((parts) => withWords(parts.flat().join("\n")));

const isRefused = (text) => !!refusalOf(() => read(text));

test("any text is read or refused, and no word of one that is read is dropped", () => {
  holds(
    fc.property(fc.string({ unit: "binary" }), pick("", ...HEADS), (text, head) => void isRefused(`${head}\n${text}`)),
  );
  holds(
    fc.property(anyText, (text) => {
      fc.pre(!isRefused(text));
      expect(wordsIn(JSON.stringify(documentsOf(text)))).toEqual(wordsIn(text));
    }),
  );
});

test("the HTML that is made has only harmless elements, attributes and addresses", () => {
  const htmlIn = (value, key = "") =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([name, part]) => htmlIn(part ?? "", name))
      : ["notes", "content", "win", "draw"].includes(key)
        ? [value]
        : [];
  holds(
    fc.property(anyText, (text) => {
      fc.pre(!isRefused(text));
      const harmless =
        /<\/?(p|br|hr|h\d|[ou]l|li|blockquote|section|span|em|strong|del|pre|code|a|img|table|t[rhd]|thead|tbody)( (class|id|src|alt|title|start|style)="[^"<>]*"| href="https:[^"<>]*")*( \/)?>/g;
      expect(htmlIn(documentsOf(text)).join("").replace(harmless, "")).not.toContain("<");
    }),
  );
});

const typing = fc.record({
  lineEnd: pick("\n", "\r\n"),
  language: pick(...LABEL_LANGUAGES),
  start: pick("", "\ufeff", "\n\n"),
  lines: fc.infiniteStream(
    fc.record({
      isEnglish: fc.boolean(),
      letterCase: pick(
        (word) => word,
        (word) => word.toUpperCase(),
        (word) => word.toLowerCase(),
      ),
      form: pick(
        "L: V",
        "L : V",
        "L\u00a0: V",
        "L - V",
        "L – V",
        "L = V",
        "L=V",
        "**L:** V",
        "**L**: V",
        "**L: V**",
        "__L__ - V",
      ),
      bullet: pick("", "- ", "* ", "• ", "1. ", "2) "),
      end: pick("", " ", "\u00a0", "\n", "\n \n\n"),
    }),
  ),
});

test.for(["the-glass-orchard", "low-tide"])("%s, as people type it, is the same story", (name) => {
  const clean = fixture(name);
  const [expected, vocabulary] = [documentsOf(clean), read(clean).vocabulary];
  fc.assert(
    fc.property(typing, ({ lineEnd, language, start, lines }) => {
      const typed = clean.split("\n").map((text) => {
        const { isEnglish, letterCase, form, bullet, end } = lines.next().value;
        const [, label, value] = /^([\w ]+): (.*)$/.exec(text) ?? [];
        const own = vocabularyOf(vocabulary.format, isEnglish && label !== "Game" ? "en" : language);
        const word = label && letterCase(own.word(vocabulary.meanings(label.trim())[0]));
        return (
          (word && !text.startsWith(" ")
            ? bullet + form.replace(/[LV]/g, (part) => (part === "L" ? word : value))
            : text) + (text.startsWith("- ") ? "" : end)
        );
      });
      expect(documentsOf(start + typed.join("\n").replaceAll("\n", lineEnd))).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

/** Words as a user types them into a field, with all that the format gives a meaning to. */
const plainLine = fc
  .tuple(
    fc.oneof(
      pick(...STARTS),
      pick(...LABELS, "§").map((label) => `${label}: `),
    ),
    phrase,
    pick("§", "§", "§, §, §"),
    phrase,
  )
  .map((parts) => parts.join("").replace(/ +/g, " ").trim());
const plain = fc.oneof(
  fc.constant(""),
  plainLine,
  fc.tuple(plainLine, pick("\n", "\n\n"), plainLine).map((parts) => parts.join("")),
);

const escaped = plainLine.map((text) =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`).replaceAll("[", "<span>[</span>"),
);
const wrapped = (tags, inner) =>
  fc.tuple(pick(...tags), inner).map(([tag, html]) => `<${tag}>${String(html)}</${tag.split(" ")[0]}>`);
const several = (inner, gap = "") => fc.array(inner, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(gap));

/** Rich text that Markdown has a form for. */
const inline = several(
  fc.oneof(
    escaped,
    wrapped(["strong", "em", "del", "code"], escaped),
    pick(
      "@UUID[Actor.tale]{§}",
      "@UUID[Compendium.far]{§}",
      '<a href="https://example.com/a_b">§</a>',
      "[[/r 2d6]]",
      "[[/gmr 1d6[fire] # Win: *§* | a &lt; b]]",
    ),
  ),
  " ",
);
const paragraph = wrapped(["p"], several(inline, "<br>"));
const block = fc.oneof(
  paragraph,
  wrapped(["h2", "h3"], escaped),
  wrapped(["blockquote"], paragraph),
  wrapped(["ul", "ol"], several(wrapped(["li"], inline))).map((list) => `${list}<p>§</p>`),
);
const rich = fc.oneof(
  fc.constant(""),
  fc
    .tuple(block, pick("", "<p>§</p>"), fc.oneof(fc.constant(""), wrapped(['section class="secret"'], block)))
    .map((parts) => parts.join("")),
);

const actor = (type, system, items = fc.constant([]), _id = type) =>
  fc.record({ _id: fc.constant(_id), type: fc.constant(type), name: plainLine, system: fc.record(system), items });
const item = (type, system) =>
  fc.record({ _id: fc.constant("item"), type: fc.constant(type), name: plainLine, system: fc.record(system) });
const step = { description: rich, notes: rich, people: pick({}, { npc: 1 }) };
const story = {
  description: plain,
  contentNote: plain,
  notes: rich,
  assets: fc.record({ a: fc.record({ name: plainLine, note: plain, state: pick("held", "prepared") }) }),
};
const kind = pick("skill", "possession", "ally", "ability", "other");
const scene = item("scene", {
  ...step,
  dangerous: fc.boolean(),
  allowance: pick(1, 3, 20),
  hindrance: plainLine,
  opening: plain,
  outcomes: fc.record({ win: rich }),
  leadsTo: fc.constant({}),
  reward: fc.record({ name: plainLine, description: plain, kind, grantsDie: fc.boolean() }),
});
const situation = item("situation", {
  ...step,
  threats: fc.record({ a: fc.record({ name: plainLine, inPart: plainLine }) }),
});
const delver = actor(
  "delver",
  { description: plain, notes: rich },
  fc.array(
    fc.oneof(
      item("bonus", { description: plain, kind, grantsDie: fc.boolean() }),
      item("goal", { description: plain, achieved: fc.boolean() }),
      item("flaw", { description: plain }),
      item("wound", { description: plain }),
    ),
    { maxLength: 4 },
  ),
);
const survivor = actor(
  "survivor",
  { description: plain, notes: rich },
  fc.array(item("trait", { description: plain, kind: pick("noun", "verb") }), { maxLength: 1 }),
);
const people = fc.tuple(actor("npc", { description: plain, want: plain, notes: rich }));
const guide = fc.record({
  _id: fc.constant("guide"),
  name: plainLine,
  pages: fc.tuple(fc.record({ _id: fc.constant("page"), name: plainLine, text: fc.record({ content: rich }) })),
});
const length = pick({ min: 1, max: 1 }, { min: 9, max: 14 });
const worlds = fc.oneof(
  fc
    .record({
      story: actor("campaign", { ...story, length, showsOdds: fc.boolean() }, fc.tuple(scene), "tale"),
      people,
      guide,
      characters: fc.tuple(delver),
    })
    .map((world) => [world, 0]),
  fc
    .record({
      story: actor("journey", story, fc.tuple(situation), "tale"),
      people,
      guide,
      characters: fc.tuple(survivor),
    })
    .map((world) => [world, 1]),
  delver.map((character) => [{ people: [], characters: [character] }, 0]),
  survivor.map((character) => [{ people: [], characters: [character] }, 1]),
);

/** Leaves out the ids, which an import makes anew, and the ways in which the same HTML can be spelt. */
function comparable(value, ids, key = "") {
  if (Array.isArray(value)) return value.map((entry) => comparable(entry, ids));
  if (key === "people" || key === "assets" || key === "threats")
    return key === "people" ? Object.keys(value).length : comparable(Object.values(value), ids);
  if (value && typeof value === "object")
    return Object.fromEntries(
      Object.entries(value).flatMap(([name, part]) => (name === "_id" ? [] : [[name, comparable(part, ids, name)]])),
    );
  if (typeof value !== "string" || !/^<(p|h\d|[ou]l|blockquote)>/.test(value)) return value;
  return parseHtml(value.replaceAll(ids, "tale").replace(/<\/?span>| id="secret-\w+"/g, "")).innerHTML;
}

test("importing an export gives the same documents, in any language", () => {
  fc.assert(
    fc.property(worlds, pick(...LABEL_LANGUAGES), ([marked, game], language) => {
      // With no story in the text, a link to the story would leave only its words.
      const json = JSON.stringify(marked).replaceAll("Actor.tale", marked.story ? "$&" : "Compendium.tale");
      const world = JSON.parse(withWords(json));
      const text = write({ ...world, format: context.formats[game] }, language);
      const imported = documentsOf(text);
      expect(comparable(imported, imported.story?._id ?? "tale"), text).toMatchObject(comparable(world, "tale"));
      expect(read(text).remarks).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

const TAGS = [
  "p",
  "div",
  "h1",
  "h6",
  "ul",
  "ol",
  "li",
  "blockquote",
  "pre",
  "code",
  "strong",
  "em",
  "u",
  "s",
  "sup",
  'span style="color: red"',
  "details",
  "summary",
  "figure",
];

/** Anything that an editor can save, in any nesting. Each "¤" is a word in a secret. */
const { anyHtml } = fc.letrec((tie) => ({
  anyHtml: several(
    fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        escaped,
        pick(
          " ",
          "<br>",
          "<hr>",
          '<a href="mailto:a">§</a>',
          '<a href="https://example.com/(a)">§<img alt="§"></a>',
          '<img src="a b.png" alt="§">',
          "@UUID[Actor.tale]{§}",
        ),
      ),
      wrapped(TAGS, tie("anyHtml")),
      tie("anyHtml").map(
        (html) =>
          `<table><caption>§</caption><tbody><tr><td>${String(html)}</td></tr><tr><th>§</th><td>§</td></tr></tbody></table>`,
      ),
      tie("anyHtml").map((html) => `<section class="secret">${html.replaceAll("§", "§¤")}</section>`),
    ),
  ),
}));

test("any rich text keeps its words through an export, and its secrets stay secret", () => {
  holds(
    fc.property(anyHtml.map(withWords), (html) => {
      const world = read("# Tale\nGame: O&O\n## Cave (casual)");
      Object.assign(world.story.items[0].system, { description: html, notes: html, outcomes: { win: html } });
      const { description, notes, outcomes } = read(write(world)).story.items[0].system;
      for (const imported of [description, notes, outcomes.win]) {
        expect(wordsIn(imported)).toEqual(wordsIn(html));
        expect(imported.replace(/<section.*?<\/section>/g, "")).not.toContain("¤");
      }
    }),
  );
});
