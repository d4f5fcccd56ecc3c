// Zips as other programs make them, and zips that are refused.
import { png } from "../../pictures.ts";
import { expect, test } from "../support/index.ts";
import { actorsIn, pictureAt, SYSTEM, uploads, worldPacks, WREN, zipFile } from "./pack-support.ts";

const FILES = {
  "README.md": "# Die Gäste\nAuthor: Sam\nLicence: CC0\n",
  "Zoë.md":
    "Name: Zoë\nGood at: Wells\nBad at: Ladders\nPicture: pictures/Zoë ß.png\nNotes: ![](pictures/Zo%C3%AB%20%C3%9F.png)\n",
  "pictures/Zoë ß.png": png(1),
};

const changed = (rename = (name) => name, rewrite = (text) => text) =>
  Object.fromEntries(
    Object.entries(FILES).map(([name, data]) => [rename(name), typeof data === "string" ? rewrite(data) : data]),
  );

async function patched(file: File, patch: (bytes: Buffer) => Buffer | void) {
  const bytes = Buffer.from(await file.arrayBuffer());
  return new File([patch(bytes) ?? bytes], file.name);
}

/** Writes the names' letters as these bytes, in a zip that does not say how its names are encoded. */
function unmarked(letters: Record<string, string>) {
  const standIns = Object.entries(letters).map(([letter, bytes], at) => [letter, "~^"[at].repeat(bytes.length), bytes]);
  const file = zipFile(
    changed((name) => standIns.reduce((all, [letter, standIn]) => all.replace(letter, standIn), name)),
  );
  const restore = (name) => standIns.reduce((all, [, standIn, bytes]) => all.replace(standIn, bytes), name);
  return patched(file, (bytes) => Buffer.from(bytes.toString("latin1").replace(/Zo~+(?: \^+)?\./g, restore), "latin1"));
}

const REMADE = {
  "a top folder": () => zipFile({ "Die Gäste/": new Uint8Array(), ...changed((name) => `Die Gäste/${name}`) }),
  "macOS's own files": () =>
    zipFile({ ...FILES, "__MACOSX/._Zoë.md": "\0\x05\x16\x07", ".DS_Store": "\0", "._README.md": "\0" }),
  "Windows's own files": () => zipFile({ ...FILES, "pictures/Thumbs.db": "\0", "desktop.ini": "[a]" }),
  backslashes: () => zipFile({ "top\\": "", ...changed((name) => `top/${name}`.replaceAll("/", "\\")) }),
  "decomposed names": () => zipFile(changed((name) => name.normalize("NFD"))),
  "decomposed names, unmarked": () => unmarked({ ë: "e\xcc\x88", ß: "\xc3\x9f" }),
  "code page 437": () => unmarked({ ë: "\x89", ß: "\xe1" }),
  "other letter cases": () =>
    zipFile(changed((name) => name.replace(/\.png|pictures|\.md/g, (part) => part.toUpperCase()))),
  "CRLF and a BOM": () => zipFile(changed(undefined, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`)),
  "UTF-16": () => zipFile(changed(undefined, (text) => Buffer.from(`\ufeff${text}`, "utf16le"))),
};

test("a zip that was made again by Windows or macOS is the same pack", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const pack = await gm.api.importPack(zipFile(FILES));
  const [zoe] = await actorsIn(pack);
  expect([pack.title, zoe.name, zoe.getFlag(SYSTEM, "credits")]).toEqual([
    "Die Gäste",
    "Zoë",
    { author: "Sam", licence: "CC0" },
  ]);
  expect(pictureAt(table, zoe.img)).toEqual(png(1));
  expect(zoe.system.notes).toContain(`src="${zoe.img}"`);
  for (const [how, make] of Object.entries(REMADE))
    expect((await gm.api.importPack(await make())).collection, how).toBe(pack.collection);
});

test("a picture's kind is read from its bytes, and a text can hold several characters", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const jpeg = Uint8Array.of(0xff, 0xd8, 0xff, 0xe0);
  const text = `${WREN.replace("pictures/", "../pictures/")}\nName: Pim\nGood at: Hiding\nBad at: Waiting`;
  const [pim, wren] = await actorsIn(
    await gm.api.importPack(zipFile({ "texts/all.txt": text, "pictures/wren.png": jpeg })),
  );
  expect([pim.name, wren.img]).toEqual(["Pim", expect.stringMatching(/\.jpeg$/)]);
});

const GOOD = { "wren.md": WREN, "pictures/wren.png": png(1) };
const withPicture = (path) => zipFile({ ...GOOD, "wren.md": WREN.replace("pictures/wren.png", path) });
const many = (count, data) =>
  zipFile(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.md`, data])), "a.zip", { level: 0 });

const REFUSED: [string, () => unknown][] = [
  ["no zip file", () => new File(["Name: Wren"], "a.zip")],
  ["no zip file", () => new File([], "a.zip")],
  ["no zip file", () => "a.zip"],
  ["damaged", () => patched(zipFile(GOOD), (bytes) => bytes.subarray(0, -30))],
  [
    "“pictures/wren.png” in this pack is damaged",
    () => patched(zipFile(GOOD, "a.zip", { level: 0 }), (bytes) => void bytes[bytes.indexOf("IDAT") + 20]++),
  ],
  // Method 12 is bzip2.
  [
    "rare kind of compression",
    () => patched(zipFile(GOOD), (bytes) => void (bytes[bytes.indexOf("PK\x01\x02") + 10] = 12)),
  ],
  ["“../wren.md” leads outside", () => zipFile({ "../wren.md": WREN })],
  ["leads outside", () => zipFile({ ...GOOD, "C:\\wren.png": png(1) })],
  ["leads outside", () => withPicture("../../wren.png")],
  ["wren.md: The picture “pictures/wren.png” is not in the pack", () => zipFile({ "wren.md": WREN })],
  ["is not in the pack", () => withPicture("https://example.invalid/wren.png")],
  ["is not in the pack", () => withPicture("icons/../worlds/practice/wren.png")],
  ["is not in the pack", () => zipFile({ ...GOOD, "wren.md": `${WREN}Notes: ![[map.png]]` })],
  ["is not a PNG", () => zipFile({ ...GOOD, "pictures/wren.png": "<svg/>" })],
  ["wren.md: Line 5 is marked as secret", () => zipFile({ ...GOOD, "wren.md": `${WREN}Secret: A spy` })],
  ["wren.md is not UTF-8", () => zipFile({ "wren.md": Buffer.from("Name: Zoë", "latin1") })],
  ["“story.md” is not a character", () => zipFile({ ...GOOD, "story.md": "# A\nGame: Lethe\n## B" })],
  ["holds no character", () => zipFile({ "README.md": "# A", "wren.png": png(1) })],
  ["at most 500 MB", () => Object.defineProperty(zipFile(GOOD), "size", { value: 500 * 2 ** 20 + 1 })],
  [
    "at most 500 MB",
    () =>
      patched(
        zipFile({ "a.png": new Uint8Array(2 ** 20) }, "a.zip", { level: 0 }),
        (bytes) => void bytes.writeUInt32LE(501 * 2 ** 20, bytes.lastIndexOf("PK\x01\x02") + 24),
      ),
  ],
  ["at most 5 MB of text", () => many(6, new Uint8Array(2 ** 20))],
  ["at most 10000 files", () => many(10_001, "")],
  ["at most 1000 characters", () => many(3, "Mara Voss: Nurse, Stubborn, Mend\n\n".repeat(334))],
];

test("a bad pack is refused with its cause, and nothing is written", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const before = gm.writes.length;
  for (const [cause, make] of REFUSED) await expect(gm.api.importPack(await make()), cause).rejects.toThrow(cause);
  expect([gm.writes.length, worldPacks(gm), uploads(table)]).toEqual([before, [], []]);
});

test("a licence file changes nothing, and a changed version gets a title of its own", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const added of [{}, { "LICENSE.txt": "Share it freely." }, { "wren.md": "Name: Wren\nGood at: A\nBad at: B" }])
    await gm.api.importPack(zipFile({ ...FILES, ...added }));
  expect(worldPacks(gm).map(({ title, index }) => [title, index.size])).toEqual([
    ["Die Gäste", 1],
    ["Die Gäste (2)", 2],
  ]);
});
