// How the time to read and to import a text grows with its size. It prints figures and judges none.
import { readFileSync } from "node:fs";
import { test } from "../browser/support/index.ts";
import { refusalOf } from "../rules/support.ts";
import { read } from "../rules/text/support.ts";

const STROKE = readFileSync(
  new URL("../../packs/oubliettes/adventure/the-thirteenth-stroke.md", import.meta.url),
  "utf8",
);

const print = (measure, figure) => console.log(`${measure.padEnd(34)} ${figure}`);
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** The story with its sections repeated. Each copy's have names of their own, and its links lead to the first's. */
function enlarged(times) {
  const start = STROKE.indexOf("\n## ");
  const copy = (number) =>
    STROKE.slice(start)
      .replace(/^(## .*?)( \(\w+\))?$/gm, `$1 ${number}$2`)
      .replace(/^Reward: /gm, `$&${number} `);
  return STROKE + Array.from({ length: times - 1 }, (_, index) => copy(index + 2)).join("");
}

/** In milliseconds of this process's own time, which a busy machine changes least. */
function timeToRead(text) {
  const start = process.cpuUsage().user;
  refusalOf(() => read(text));
  return (process.cpuUsage().user - start) / 1000;
}

/** Runs of these would be slow for a careless pattern. */
const MARKS = [
  "[",
  "[a](",
  "\\",
  "*a **b ***c ",
  "`a ",
  "<a ",
  "(",
  "a, ",
  " ",
  "> ",
  "- ",
  "|a",
  "@UUID[",
  "a.png?",
  "%%",
  "<!--",
  "||",
  "[[",
  "Secret: ",
  "A: ",
];
const LINES = [
  "\n",
  "*a*\n\n",
  "- a\n1. b\n",
  "> > a\n",
  "|a|b|\n|--|--|\n",
  "Secret: a\n",
  "Foo: a\n",
  "12:30\n",
  "### a\n",
  "```\n",
  "||a\n\n",
  "> [!a]\n",
  "[a]: /b\n",
];

/** A run in a character's value, and runs in paragraphs that are short enough not to be refused. */
const PLACES = [
  (unit, size) => `Name: A\nNoun: x${unit.repeat(size / unit.length)}x`,
  (unit, size) =>
    `# A\nGame: Lethe\n${`## B\n${`*x* ${unit.repeat(500 / unit.length)}x\n\n`.repeat(9)}`.repeat(size / 5000)}`,
];

test("reading text", () => {
  const [one, ten] = [1, 10].map(enlarged).map((text) => median([1, 2, 3, 4, 5, 6, 7].map(() => timeToRead(text))));
  print(
    "Reading ten times the text",
    `${(ten / one).toFixed(1)} times (${ten.toFixed(0)} ms against ${one.toFixed(0)} ms)`,
  );

  const hostile = [...MARKS, ...LINES].flatMap((unit) =>
    PLACES.map((place) => ({
      unit: JSON.stringify(unit),
      small: timeToRead(place(unit, 100_000)),
      large: timeToRead(place(unit, 1_000_000)),
    })),
  );
  const sum = (size) => hostile.reduce((total, times) => total + times[size], 0);
  const { unit, small, large } = hostile.reduce((slowest, times) => (times.large > slowest.large ? times : slowest));
  print(
    "Hostile text, 1 MB against 100 kB",
    `${(sum("large") / sum("small")).toFixed(1)} times, over ${hostile.length} texts`,
  );
  print("The slowest of them", `${large.toFixed(0)} ms against ${small.toFixed(0)} ms, for ${unit}`);
});

test("importing text", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const time = async (text) => {
    await table.rest();
    return gm.evaluate(async (text) => {
      const start = performance.now();
      const actors = await game.system.api.importText(text);
      const elapsed = performance.now() - start;
      await Actor.deleteDocuments(actors.map(({ id }) => id));
      await JournalEntry.deleteDocuments(game.journal.map(({ id }) => id));
      return elapsed;
    }, text);
  };
  await time(enlarged(1));
  const [ones, tens] = [[], []];
  for (let round = 0; round < 5; round++) {
    ones.push(await time(enlarged(1)));
    tens.push(await time(enlarged(10)));
  }
  const [one, ten] = [ones, tens].map(median);
  print(
    "Importing ten times the story",
    `${(ten / one).toFixed(1)} times, of at most 12 (${ten.toFixed(0)} ms against ${one.toFixed(0)} ms, medians of 5)`,
  );
});
