// How reading, importing and exporting a text grow with its size.
import { readFileSync } from "node:fs";
import { test } from "../browser/support/index.ts";
import { refusalOf } from "../rules/support.ts";
import { read } from "../rules/text/support.ts";
import { byTurns, costMeter, print, printGrowth } from "./timing.ts";

const STROKE = readFileSync(
  new URL("../../packs/oubliettes/adventure/the-thirteenth-stroke.md", import.meta.url),
  "utf8",
);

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

test("text that is made to be slow", () => {
  const texts = [...MARKS, ...LINES].flatMap((unit) =>
    PLACES.map((place) => ({
      ofSize: (size) => place(unit, size),
      small: timeToRead(place(unit, 20_000)),
      large: timeToRead(place(unit, 200_000)),
    })),
  );
  const sum = (size) => texts.reduce((total, times) => total + times[size], 0);
  const ratio = (sum("large") / sum("small")).toFixed(2);
  print(`Reading ${texts.length} slow texts, 200 kB against 20`, `${ratio} times`, "at most 12");
  const slowest = texts.reduce((worst, text) => (text.large > worst.large ? text : worst));
  print("The slowest of them, at the limit of 1 MB", `${timeToRead(slowest.ofSize(1_000_000)).toFixed(0)} ms`);
});

test("text of a story", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const cost = await costMeter(gm);
  const [large, small] = await byTurns(3, [enlarged(10), enlarged(1)], async (text) => {
    await table.rest();
    const imported = await cost(await gm.evaluateHandle((text) => [() => game.system.api.importText(text)], text));
    await table.rest();
    const exported = await cost(
      await gm.evaluateHandle(() => [
        () => game.system.api.exportText(game.actors.find(({ type }) => type === "campaign")),
      ]),
    );
    await gm.evaluate(async () => {
      for (const kind of [Actor, JournalEntry]) await kind.deleteDocuments([], { deleteAll: true });
    });
    return { Importing: imported, Exporting: exported };
  });
  for (const way of ["Importing", "Exporting"])
    printGrowth(`${way} ten times the text`, ...[large, small].map((costs) => costs.map((each) => each[way])));
});

test("text of unclosed links in a recap", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const cost = await costMeter(gm);
  const step = await gm.evaluateHandle(() => game.system.api.lethe.startSituation({}));
  const [large, small] = await byTurns(3, [20_000, 2000], async (count) => {
    await step.evaluate(
      async (step, text) => void (await step.update({ "system.description": text })),
      "@a[".repeat(count),
    );
    await table.rest();
    return cost(await gm.evaluateHandle(() => [() => game.system.api.recap()]));
  });
  printGrowth("A recap of 60,000 characters of @a[, against 6,000", large, small);
});
