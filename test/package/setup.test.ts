import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser/find.ts";
import { ROOT } from "../../tools/project.ts";
import { scratchFolders } from "./support.ts";

const folderWith = scratchFolders();
const LOCKED = { "": { version: "1" }, a: { version: "1" }, macOnly: { version: "1", optional: true } };

/** What set-up asks of an npm that only echoes. */
function npmCallsWith(installed) {
  const cwd = folderWith({
    "package-lock.json": JSON.stringify({ packages: LOCKED }),
    ...(installed && { "node_modules/.package-lock.json": JSON.stringify({ packages: installed }) }),
    npm: '#!/bin/sh\necho "$@"',
    "npm.cmd": "@echo %*",
  });
  chmodSync(join(cwd, "npm"), 0o755);
  return execFileSync(process.execPath, [join(ROOT, "tools/setup.mjs")], { cwd, env: { PATH: cwd }, encoding: "utf8" });
}

test.each([
  ["on a fresh clone", undefined],
  ["when a package is missing", {}],
  ["when a package is out of date", { a: { version: "0" } }],
])("set-up installs %s", (_when, installed) => {
  expect(npmCallsWith(installed)).toMatch(/^ci /);
});

test("set-up leaves an up-to-date install alone", () => {
  expect(npmCallsWith({ a: { version: "1" } })).toBe("");
});

test("the browser is the one in CHROME_PATH, or else one on the PATH", () => {
  const PATH = folderWith({ chromium: "", mine: "" });
  expect(findBrowser({ PATH })).toBe(join(PATH, "chromium"));
  expect(findBrowser({ PATH, CHROME_PATH: join(PATH, "mine") })).toBe(join(PATH, "mine"));
  expect(() => findBrowser({ PATH, CHROME_PATH: join(PATH, "typo") })).toThrow("CHROME_PATH names no file");
});
