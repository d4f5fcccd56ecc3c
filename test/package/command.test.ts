// The command as its users get it: installed by npm, away from the checkout, with no development package in reach.
import { exec, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { ROOT } from "../../tools/project.ts";
import { filesIn, scratchFolders } from "./support.ts";

const folderWith = scratchFolders();
const shell = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const slowShell = (command, cwd) => promisify(exec)(command, { cwd });

/** The checkout as it stands, uncommitted changes too, so that packing never rebuilds the real dist/. */
function copyOfCheckout() {
  const paths = shell("git ls-files -z --cached --others --exclude-standard", ROOT).split("\0");
  const present = paths.filter((path) => path && existsSync(join(ROOT, path)));
  return folderWith(Object.fromEntries(present.map((path) => [path, readFileSync(join(ROOT, path))])));
}

async function tarball() {
  const copy = copyOfCheckout();
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  await slowShell("npm pack", copy);
  return join(copy, `oubliettes-lethe-${version}.tgz`);
}

function gitUrl() {
  const copy = copyOfCheckout();
  const asNobody = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  shell(`git init -q && git add . && git ${asNobody} commit -q -m Copy`, copy);
  return `git+${pathToFileURL(copy).href}`;
}

async function projectWith(source) {
  const project = folderWith({ "package.json": "{}" });
  await slowShell(`npm install --prefer-offline --no-audit --no-fund "${await source()}"`, project);
  return project;
}

const SOURCES = { "a local git URL": gitUrl, "npm pack": tarball };
const projects = new Map();

// Side by side, as neither install keeps two cores busy. Each one's failure is left for its own tests to report.
beforeAll(async () => {
  for (const [from, source] of Object.entries(SOURCES)) projects.set(from, projectWith(source));
  await Promise.allSettled(projects.values());
});

describe.each(Object.keys(SOURCES))("installed from %s", (from) => {
  let project, installed, options;
  const command = (...args) => [process.execPath, [join(installed, "lib/cli.mjs"), ...args], options] as const;

  beforeAll(async () => {
    project = await projects.get(from);
    installed = join(project, "node_modules/oubliettes-lethe");
    const home = folderWith();
    options = { cwd: home, env: { HOME: home, USERPROFILE: home }, encoding: "utf8" };
  });

  test("is a command, and brings no development package", () => {
    expect(shell("npx --no -- oubliettes-lethe --version", project).trim()).toBe(version);
    expect(existsSync(join(project, "node_modules/vite"))).toBe(false);
  });

  test("installs the system, and again over itself", () => {
    const data = folderWith({ "Data/worlds/mine/world.json": "{}" });
    expect(spawnSync(...command("install", "--data", data)).stdout).toContain("Installed Oubliettes & Lethe");
    expect(spawnSync(...command("install", "--data", data)).status).toBe(0);

    const system = filesIn(join(data, "Data/systems/oubliettes-lethe"));
    expect(system).toEqual(filesIn(join(installed, "dist")));
    for (const { path } of JSON.parse(system["system.json"]).packs) expect(system).toHaveProperty([`${path}/CURRENT`]);
  });

  test("says what to do when the systems folder cannot be made", () => {
    const { status, stderr } = spawnSync(...command("install", "--data", folderWith({ "Data/systems": "a file" })));
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("Move that file away") });
  });

  test.each([
    [["install"], "Found no Foundry user data folder"],
    [["install", "--date", "x"], "Unknown option '--date'"],
    [["instal"], 'There is no command "instal"'],
  ])("refuses %j with the cause and no stack trace", (args, cause) => {
    const { status, stderr } = spawnSync(...command(...args));
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("runs the practice table", async () => {
    const table = spawn(...command("table", "--port", "0", "--no-open"));
    table.stderr.pipe(process.stderr);
    const ended = once(table, "exit");
    onTestFinished(async () => {
      table.kill();
      await ended;
    });

    let origin;
    for await (const line of createInterface(table.stdout)) {
      origin = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
      if (origin) break;
    }
    expect((await fetch(`${origin}/join`)).status).toBe(200);
    const module = await fetch(`${origin}/systems/oubliettes-lethe/system.mjs`);
    expect(await module.text()).toBe(readFileSync(join(installed, "dist/system.mjs"), "utf8"));
  });
});
