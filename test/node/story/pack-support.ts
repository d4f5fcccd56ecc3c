// Making, opening and importing pack files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { png } from "../../pictures.ts";
import { shortcut } from "../support/controls.ts";
import type { Client, Table } from "../support/index.ts";

export const SYSTEM = "oubliettes-lethe";

export const WREN = "Name: Wren\nGood at: Climbing\nBad at: Lying\nPicture: pictures/wren.png\n";

/** Uploads a picture into the sender's world, and gives its path. */
export async function uploaded(gm: Client, name: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const { FilePicker } = gm.foundry.applications.apps;
  await FilePicker.createDirectory("data", "worlds/practice/art").catch(() => {});
  return (await FilePicker.upload("data", "worlds/practice/art", new File([bytes], name), {}, { notify: false })).path;
}

export const pictureAt = (table: Table, path: string) => new Uint8Array(readFileSync(join(table.dataFolder, path)));

export function uploads(table: Table) {
  const folder = join(table.dataFolder, "worlds/practice/pack-pictures");
  return existsSync(folder) ? readdirSync(folder, { recursive: true }).filter((name) => name.includes(".")) : [];
}

export function zipFile(files: Record<string, string | Uint8Array>, name = "Our crew.zip", options = {}) {
  const entries = Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]);
  return new File([zipSync(Object.fromEntries(entries), options)], name);
}

export const filesIn = async (zip: Blob) => unzipSync(new Uint8Array(await zip.arrayBuffer()));

export const textIn = async (zip: Blob) =>
  Object.entries(await filesIn(zip))
    .map(([name, bytes]) => `${name}\n${name.endsWith(".md") ? strFromU8(bytes) : ""}`)
    .join("\n");

export const worldPacks = (client: Client) => client.game.packs.filter(({ locked }) => !locked);

export const actorsIn = async (pack) => (await pack.getDocuments()).sort((a, b) => a.name.localeCompare(b.name));

export async function countWrites(client: Client, operation: () => Promise<unknown>) {
  const before = client.writes.length;
  await operation();
  return client.writes.length - before;
}

/** Leaves the sender's world for an empty one, and gives its GM. */
export async function otherWorld(table: Table) {
  await table.restore(JSON.stringify({ users: JSON.parse(table.snapshot()).users }));
  return table.join("Gamemaster");
}

/** Chooses a file in the import window, and gives that window once the file has been read. */
export async function choose(gm: Client, file: File) {
  await shortcut(gm, "Import text or pack");
  const window = gm.window("Import text or pack");
  const input = window.locator('input[type="file"]');
  await input.setInputFiles(file);
  while ((await input.element()).files.length) await gm.rest();
  return window;
}

/** A folder of two delvers and, in a folder of its own, a survivor. Two have portraits that were uploaded. */
export async function crew(gm: Client) {
  const { Folder } = gm.globals;
  const folder = await Folder.create({ name: "The Night Shift", type: "Actor" });
  const inner = await Folder.create({ name: "Lethe", type: "Actor", folder: folder.id });
  const [wren, zoe] = await gm.api.importText(
    "Name: Wren Tallow\nClimbs first. Asks later.\nGood at: Climbing (Even glass.)\nBad at: Lying\nCarries: A rope\nWants: To see the bottom\n\n" +
      "Name: Zoë 井戸\nGood at: Wells\nBad at: Ladders\nPicture: delver-3",
  );
  const [mara] = await gm.api.importText("Mara Voss: Nurse, Stubborn, Mend");
  await wren.update({ folder: folder.id, img: await uploaded(gm, "wren the traitor.png", png(1)) });
  await zoe.update({ folder: folder.id });
  await mara.update({ folder: inner.id, img: await uploaded(gm, "mara.png", png(2)) });
  return { folder, wren, zoe, mara };
}

/** A story whose backdrop, person, ready character and notes have pictures that were uploaded. */
export async function orchard(gm: Client) {
  const [root, quince, marl, map] = await Promise.all(
    [3, 4, 5, 6].map((seed) => uploaded(gm, `${seed}.png`, png(seed))),
  );
  const [story] = await gm.api.importText(`# The Glass Orchard
Game: Oubliettes
Picture: The Shaft

> The pears have started to ring.

## Person: Old Quince
Picture: ${quince}
> Wears three hats.

## The Root (dangerous)
Picture: ${root}
People: Old Quince
> Something is tolling under the turf.

[Old Quince] planted a bell by mistake. ![The map](${map})

Win: The bell is lifted out.
Secret: It is still warm.

## Delver: Marl Tench
Good at: Tight places
Bad at: Bowing
Picture: ${marl}

## Notes: Running it
Begin at [The Root], where [Old Quince] waits for [Marl Tench].
`);
  return story;
}
