// npm run build [-- --out DIR] [--quick]
import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { builtIn, ROOT } from "../project.ts";
import { reporting } from "../report.ts";
import { buildTable } from "../table/build.ts";
import { buildCommand } from "./command.ts";
import { buildSystem } from "./system.ts";

await reporting(async () => {
  const { out, quick } = parseArgs({
    options: { out: { type: "string", default: ROOT }, quick: { type: "boolean", default: false } },
  }).values;
  const { system, page, command } = builtIn(resolve(out));

  await buildSystem(system, { quick });
  await rm(page, { recursive: true, force: true });
  await buildTable(page);
  await buildCommand(command);
  // Not on standard output, which `npm pack` shares with this script and keeps for the name of its file.
  console.error(`Built ${system}`);
});
