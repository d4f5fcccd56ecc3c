// The measures that do not depend on the machine.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../tools/project.ts";
import { test } from "../browser/support/index.ts";
import { cardSizes } from "./measures.ts";
import { print } from "./timing.ts";
import { fontBytes, joinWatching, PLAY, zipBytes } from "./weight.ts";

test("weight of the source and the release", async ({ browser, table }) => {
  print("Machine", `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(join(ROOT, "src", file), "utf8")).join("");
  print("Lines in src/", source.split("\n").length - 1, "under 23,645");
  print("The release zip", `${zipBytes()} bytes`, "at most 6 MB");
  print("Fonts", `${fontBytes()} bytes`, "at most 60 KB");
  const cards = await cardSizes(await table.join("Gamemaster"));
  print("Our data in the largest card", `${Math.max(...Object.values(cards))} bytes`, "at most 2 KB");
});

for (const [title, play] of Object.entries(PLAY)) {
  test(`weight up to the first card, in ${title}`, async ({ table }) => {
    await play(await table.join("Gamemaster"));
    const { seat, requests } = await joinWatching(table);
    await seat.evaluate(async () => {
      const actor = game.actors.find(({ isOwner }) => isOwner);
      const { oubliettes, lethe } = game.system.api;
      await (actor.type === "delver" ? oubliettes.rollTrial(actor) : lethe.rollAction(actor, { threats: ["Dark"] }));
    });
    await table.rest();
    const code = [...requests].filter((url) => /\/systems\/oubliettes-lethe\/.*\.(m?js|css|hbs)\b/.test(url));
    let bytes = 0;
    for (const url of code) bytes += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
    print(`Requests for code, ${title}`, code.length, "at most 3");
    print("  their bytes, gzip -9", bytes, "under 142,741");
  });
}
