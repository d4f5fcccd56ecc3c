// npm run dev: rebuilds dist/ whenever one of its sources is saved.
import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { builtIn, ROOT } from "../project.ts";
import { reporting } from "../report.ts";
import { buildSystem } from "./system.ts";

const FOLDERS = ["src", "styles", "templates", "lang", "packs"];
const changed = new Set<string>();
let queue: Promise<void> = Promise.resolve();

async function rebuild(): Promise<void> {
  // An editor's one save is several events.
  await pause(100);
  // A running Foundry holds the packs open, so leave them alone unless they changed.
  const quick = !changed.has("packs") && !changed.has("system.json");
  changed.clear();
  await buildSystem(builtIn(ROOT).system, { quick });
  console.log(`${new Date().toLocaleTimeString()} Built dist/${quick ? "" : " with its packs"}. Watching for changes.`);
}

function onChange(source: string): void {
  if (changed.size === 0) queue = queue.then(() => reporting(rebuild));
  changed.add(source);
}

for (const folder of FOLDERS) watch(join(ROOT, folder), { recursive: true }, () => onChange(folder));
watch(ROOT, (_event, name) => name === "system.json" && onChange(name));
onChange("system.json");
