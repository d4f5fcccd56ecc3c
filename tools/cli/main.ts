#!/usr/bin/env node
// The `oubliettes-lethe` command. It runs bundled, as lib/cli.mjs.
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { builtIn, ROOT } from "../project.ts";
import { reporting } from "../report.ts";
import { runTable } from "../table/command.ts";
import { notInstalled } from "./advice.ts";
import { findSystemsFolder, systemsFolderIn } from "./data-folder.ts";
import { installSystem } from "./install.ts";

const USAGE = `Oubliettes & Lethe ${version}, a game system for Foundry VTT 13 and 14

  oubliettes-lethe install [--data DIR]   Put the system in Foundry's user data folder
  oubliettes-lethe table [options]        Run the practice table, a preview and test harness (see table --help)`;

const { system, page } = builtIn(ROOT);

function systemsFolderFor(data: string | undefined): string {
  try {
    return data === undefined ? findSystemsFolder() : systemsFolderIn(data);
  } catch (cause) {
    throw notInstalled(cause);
  }
}

async function install(args: string[]): Promise<void> {
  const { data, help } = parseArgs({
    args,
    options: { data: { type: "string" }, help: { type: "boolean", short: "h" } },
  }).values;
  if (help) return console.log(USAGE);
  const { folder, leftover } = await installSystem(system, systemsFolderFor(data));
  console.log(`Installed Oubliettes & Lethe ${version} in ${folder}\nRestart Foundry, and choose it for a new world.`);
  if (leftover) console.log(`Could not remove ${leftover}. The system does not need it, so delete it when you can.`);
}

await reporting(() => {
  const [command = "--help", ...args] = process.argv.slice(2);
  switch (command) {
    case "install":
      return install(args);
    case "table":
      return runTable(args, { system, page, data: join(homedir(), ".oubliettes-lethe", "practice-world") });
    case "--version":
    case "-v":
      return console.log(version);
    case "--help":
    case "-h":
    case "help":
      return console.log(USAGE);
    default:
      throw new Error(`There is no command "${command}".\n\n${USAGE}`);
  }
});
