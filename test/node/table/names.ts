// Lists the names that a client's table offers, and asks the compiler which of them Foundry's types lack.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../../tools/project.ts";
import { newScope } from "../support/scope.ts";

const BUILT_IN = [Object, Function, Array, Map, Set].map(({ prototype }) => prototype);
const OF_EVERY_CLASS = ["constructor", "prototype", "length"];

const isClass = (value) => typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));

function membersOf(value): string[] {
  if (!value || BUILT_IN.includes(value) || (isClass(value) ? value : value.constructor)?.name === "HTMLElement")
    return [];
  const own = Object.getOwnPropertyNames(value).filter((name) => !OF_EVERY_CLASS.includes(name));
  return [...new Set([...own, ...membersOf(Object.getPrototypeOf(value))])];
}

/** Each member of a value, and of the objects and classes in it, as a path such as `game.users.activeGM`. */
export function namesIn(path: string, value, isSkipped: (path: string) => boolean, seen = new Set()): string[] {
  const isHolder = isClass(value) || (typeof value === "object" && value !== null);
  if (!isHolder || seen.has(value) || Array.isArray(value) || "nodeType" in value || isSkipped(path)) return [];
  const above = new Set([...seen, value]);
  const own = membersOf(value).flatMap((name) => {
    const inner = name.startsWith("_") ? undefined : Object.getOwnPropertyDescriptor(value, name)?.value;
    return [`${path}.${name}`, ...namesIn(`${path}.${name}`, inner, isSkipped, above)];
  });
  return isClass(value) ? [...own, ...membersOf(value.prototype).map((name) => `${path}.prototype.${name}`)] : own;
}

export function globalsOf({ globals }): string[] {
  const given = newScope({});
  return Object.keys(globals).filter((name) => !(name in given));
}

/** Brackets reach protected members too. `!` passes over what is undefined until `ready`. */
const expression = (path: string) => path.replace(/\.([^.]+)/g, '!["$1"]');

/** Gives the paths that do not compile. `declarations` may name further roots. */
export function missingFromTypes(paths: string[], declarations: string): string[] {
  const cwd = mkdtempSync(join(tmpdir(), "table-names-"));
  try {
    symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
    const types = ["@league-of-foundry-developers/foundry-vtt-types"];
    const config = { extends: join(ROOT, "tsconfig.json"), compilerOptions: { types }, include: ["names.ts"] };
    writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify(config));
    writeFileSync(
      join(cwd, "names.ts"),
      [...paths.map((path) => `void ${expression(path)};`), declarations].join("\n"),
    );
    const { stdout } = spawnSync("npx --no -- tsc -p . --pretty false", { cwd, shell: true, encoding: "utf8" });
    const faults = stdout.match(/^\S.*/gm) ?? [];
    return [...new Set(faults.map((fault) => paths[Number(/^names\.ts\((\d+)/.exec(fault)?.[1]) - 1] ?? fault))];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
