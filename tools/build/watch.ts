// npm run dev: rebuilds dist/ whenever one of its sources is saved.
import { readdirSync, watch, type FSWatcher } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { builtIn, ROOT } from "../project.ts";
import { reporting } from "../report.ts";
import { buildSystem } from "./system.ts";

const FOLDERS = ["src", "styles", "templates", "lang", "packs"];
const changed = new Set<string>();
let queue: Promise<void> = Promise.resolve();
let watchers: FSWatcher[] = [];

/** Folder by folder: on Linux, Node 20's recursive watch loses a file once an editor has saved it by renaming. */
function watchFolders(): void {
  for (const watcher of watchers) watcher.close();
  watchers = FOLDERS.flatMap((source) => {
    const below = readdirSync(join(ROOT, source), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name));
    return [join(ROOT, source), ...below].map((folder) => watch(folder, () => onChange(source)));
  });
}

async function rebuild(): Promise<void> {
  // An editor's one save is several events.
  await pause(100);
  // A running Foundry holds the packs open, so leave them alone unless they changed.
  const quick = !changed.has("packs") && !changed.has("system.json");
  changed.clear();
  watchFolders();
  await buildSystem(builtIn(ROOT).system, { quick });
  console.log(`${new Date().toLocaleTimeString()} Built dist/${quick ? "" : " with its packs"}. Watching for changes.`);
}

function onChange(source: string): void {
  if (changed.size === 0) queue = queue.then(() => reporting(rebuild));
  changed.add(source);
}

watch(ROOT, (_event, name) => name === "system.json" && onChange(name));
onChange("system.json");
