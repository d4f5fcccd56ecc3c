// The type check must be able to fail. This plants faults in a copy of the source, and sees each one reported.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../tools/project.ts";
import { scratchFolders } from "./support.ts";

const folderWith = scratchFolders();

const TEMPLATE = "templates/oubliettes/trial-card.hbs";
const SOURCE = "src/lethe/operations/corrections.ts";

const FAULTS = [
  ["a view's key that does not exist", TEMPLATE, "{{#if success}}{{/if}}"],
  ["one inside a loop", TEMPLATE, "{{#each dice}}{{miss}}{{/each}}"],
  ["an unknown string", TEMPLATE, '{{ol "Trial.sucess"}}'],
  ["a string put together wrongly", TEMPLATE, '{{ol (concat "Kind." mode)}}'],
  ["a missing placeholder", TEMPLATE, '{{ol "Trial.cleared"}}'],
  ["a partial's misspelt argument", TEMPLATE, "{{> ol-die null fase=1}}"],
  ["an unknown partial", TEMPLATE, "{{> ol-dice}}"],
  ["unescaped text", TEMPLATE, "{{{attempt}}}"],
  [
    "an unknown kind of ledger entry",
    SOURCE,
    'void ((s: Survivor) => s.system.save({ ledger: { a: { kind: "sett" } } }));',
  ],
  ["an unknown field", SOURCE, 'void ((s: Survivor) => s.system.save({ note: "" }));'],
  ["an unknown refusal", SOURCE, 'void (() => refuse("gmonly"));'],
  ["a refusal without its values", SOURCE, 'void (() => refuse("notOwner"));'],
  ["a notice without its values", SOURCE, 'void noticeText("restored", { name: "" });'],
  ["a count for a string that is no plural", SOURCE, 'void (() => refuse("gmOnly", { count: 1 }));'],
  ["an unknown setting", SOURCE, 'void game.settings.get("oubliettes-lethe", "cary");'],
  ["a hook's wrong arguments", SOURCE, 'void Hooks.callAll("oubliettes-lethe.forget", 1);'],
  ["a card's missing data", SOURCE, 'void import("../../foundry/chat/post.ts").then((m) => m.postCard("prompt", {}));'],
  [
    "a field of the wrong type",
    SOURCE,
    'void import("../../foundry/data/fields.ts").then((m) => m.schema<{ a: 1 | 2 }>({ a: m.string() }));',
  ],
];

let errors;
const places = new Map();

beforeAll(() => {
  const cwd = folderWith({});
  for (const name of ["src", "templates", "lang", "tools", "tsconfig.json", "package.json"]) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  for (const [name, file, code] of FAULTS) {
    const line = readFileSync(join(cwd, file), "utf8").split("\n").length;
    places.set(name, `${file === TEMPLATE ? `.generated/${file}.ts` : file}(${line}`);
    appendFileSync(join(cwd, file), `${code}\n`);
  }
  const command = "npx --no -- tsx tools/types/generate.ts && npx --no -- tsc -p . --pretty false";
  errors = new Set(spawnSync(command, { cwd, shell: true, encoding: "utf8" }).stdout.match(/^\S+\(\d+/gm));
});

test.each(FAULTS)("the type check reports %s, on its line", (name) => {
  expect(errors).toContain(places.get(name));
});

test("it reports nothing else", () => {
  expect(errors).toEqual(new Set(places.values()));
});
