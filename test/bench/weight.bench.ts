import { test } from "../browser/support/index.ts";
import { cardSizes } from "./measures.ts";
import { print } from "./timing.ts";
import { fontBytes, joinWatching, PLAY, total, zipBytes } from "./weight.ts";

function printStart(world, { scripts, styles, pictures, unshownPictures, remote }) {
  const files = Object.entries({ ...scripts, ...styles }).sort(([, a], [, b]) => b - a);
  print(`\nAt start, ${world}`, "");
  print(
    "  script and styles, gzip -9",
    `${total(scripts) + total(styles)} bytes (${total(scripts)} + ${total(styles)})`,
  );
  print("  files", files.map((file) => file.join(" ")).join(", "));
  print("  pictures", `${pictures.join(", ") || "none"}; ${unshownPictures.length} not shown`);
  print("  remote requests", remote.length);
}

test("weight of the release", async ({ table }) => {
  print("The release zip", `${zipBytes()} bytes`);
  print("Fonts", `${fontBytes()} bytes`);
  print("Largest stored card, bytes", JSON.stringify(await cardSizes(await table.join("Gamemaster"))));
});

test("weight at start, in an empty world", async ({ table }) => {
  printStart("an empty world", await joinWatching(table));
});

for (const [title, play] of Object.entries(PLAY)) {
  test(`weight at start, in ${title}`, async ({ table }) => {
    await play(await table.join("Gamemaster"));
    printStart(title, await joinWatching(table));
  });
}
