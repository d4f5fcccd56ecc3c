// Each check must be able to fail: these plant a fault in a copy of the project's configuration and see it caught.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../tools/project.ts";
import { scratchFolders } from "./support.ts";

const folderWith = scratchFolders();
const CONFIGS = [
  ".oxlintrc.json",
  "tsconfig.json",
  "tools/tsconfig.json",
  "tools/tsconfig.rules.json",
  "test/tsconfig.json",
];

function runOn(files, command) {
  const configs = Object.fromEntries(CONFIGS.map((path) => [path, readFileSync(join(ROOT, path))]));
  const cwd = folderWith({ ...configs, ".gitignore": "node_modules", ...files });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  return spawnSync(`npx --no -- ${command}`, { cwd, shell: true, encoding: "utf8" });
}

describe("the linter", () => {
  const importing = (path) => `export { x } from "${path}";`;
  const IMPORT = "no-restricted-imports";
  const GLOBAL = "no-restricted-globals";
  const CASES = [
    ["src/oubliettes", importing("../lethe/sheet.ts"), IMPORT],
    ["src/oubliettes/cards", importing("../../lethe/rules/index.ts"), IMPORT],
    ["src/lethe", importing("../oubliettes/sheet.ts"), IMPORT],
    ["src/lethe", 'export type { X } from "../oubliettes/sheet.ts";', IMPORT],
    ["src/lethe", 'await import("../oubliettes/sheet.ts"); export {};', IMPORT],
    ["src/lethe", importing("../foundry/sheet.ts"), null],
    ["src/foundry", importing("../lethe/sheet.ts"), IMPORT],
    ["src/foundry", importing("../oubliettes/rules/index.ts"), IMPORT],
    ["src/foundry", importing("../rules/input.ts"), null],
    ["src/foundry", importing("../story/chronicle.ts"), IMPORT],
    ["src/foundry", importing("../games.ts"), IMPORT],
    ["src/story", importing("../lethe/story.ts"), IMPORT],
    ["src/story", importing("../foundry/i18n.ts"), null],
    ["src/text", importing("../lethe/game.ts"), IMPORT],
    ["src/text", importing("../foundry/chat/post.ts"), null],
    ["src/lethe", importing("../stage/welcome/first-steps.ts"), IMPORT],
    ["src/lethe/operations", importing("../../foundry/applications/dialogs.ts"), IMPORT],
    ["src/lethe/operations", importing("../cards/prompt-card.ts"), IMPORT],
    ["src/lethe/operations", importing("../../oubliettes/story.ts"), IMPORT],
    ["src/lethe/cards", "await game.user.update({}); export {};", "no-restricted-properties"],
    ["src/lethe/rules", importing("../sheet.ts"), IMPORT],
    ["src/lethe/rules", importing("../../foundry/sheet.ts"), IMPORT],
    ["src/lethe/rules", importing("../../oubliettes/rules/trial.ts"), IMPORT],
    ["src/lethe/rules", importing("handlebars"), IMPORT],
    ["src/lethe/rules", importing("./pool.ts"), null],
    ["src/oubliettes/rules", importing("../../rules/input.ts"), null],
    ["src/rules", importing("../lethe/rules/pool.ts"), IMPORT],
    ["src/rules", importing("./input.ts"), null],
    ["src", importing("../tools/table/server.ts"), IMPORT],
    ["src/lethe", importing("../../tools/table/server.ts"), IMPORT],
    ["src/oubliettes", importing("../../tools/table/server.ts"), IMPORT],
    ["src/foundry", importing("../../tools/table/server.ts"), IMPORT],
    ["tools/table", importing("../../src/api.ts"), IMPORT],
    ["tools/table/browser", importing("../../../src/rules/input.ts"), IMPORT],
    ["src/lethe", 'document.querySelector("a");', GLOBAL],
    ["src/foundry", "window.focus();", GLOBAL],
    ["src", "globalThis.document.body.focus();", GLOBAL],
    ["src", "export const body = (document: Document): HTMLElement => document.body;", null],
    ["src", "export const x: any = 1;", "no-explicit-any"],
    ["tools", 'export const x: number = JSON.parse("1");', "no-unsafe-assignment"],
    ["src", "function one() { return 1; } export const x: number = one();", "explicit-function-return-type"],
    ["tools", "function one() { return 1; } export const x: number = one();", "explicit-function-return-type"],
    ["test", "export function same(x) { return x; }", null],
    ["src", 'await loadTemplates(["a.hbs"]); export {};', "no-deprecated"],
    ["src", "Promise.resolve(1);", "no-floating-promises"],
    ["test", "Promise.resolve(1);", "no-floating-promises"],
    ["test", "export const nap = (page) => page.waitForTimeout(1);", "no-restricted-properties"],
    ["test", 'import { test } from "vitest"; test.skip("later");', "no-restricted-properties"],
  ].map(([folder, code, rule], index) => ({ file: `${folder}/case${index}.ts`, folder, code, rule }));

  let found;
  beforeAll(() => {
    const files = Object.fromEntries(CASES.map(({ file, code }) => [file, code]));
    found = JSON.parse(runOn(files, "oxlint --format json").stdout).diagnostics;
  });
  const rulesBrokenIn = (file) =>
    found
      .filter(({ filename }) => filename.replaceAll("\\", "/") === file)
      .map(({ code }) => /\((.*)\)/.exec(code)?.[1]);

  test.each(CASES.filter(({ rule }) => rule))("refuses in $folder: $code", ({ file, rule }) => {
    expect(rulesBrokenIn(file)).toContain(rule);
  });
  test.each(CASES.filter(({ rule }) => !rule))("allows in $folder: $code", ({ file }) => {
    expect(rulesBrokenIn(file)).toEqual([]);
  });
});

test("every rules folder is compiled without Foundry, the DOM or Node", () => {
  const { stdout } = runOn(
    {
      "src/rules/a.ts": "export const a = game;",
      "src/lethe/rules/b.ts": "export const b = document;",
      "src/oubliettes/rules/c.ts": "export const c = process;",
      "src/lethe/sheet.ts": "export const d = ui;",
    },
    "tsc -p tools/tsconfig.rules.json --pretty false",
  );
  const unknown = [...stdout.matchAll(/Cannot find name '(\w+)'/g)].map((match) => match[1]);
  expect(new Set(unknown)).toEqual(new Set(["game", "document", "process"]));
});
