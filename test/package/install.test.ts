import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findSystemsFolder, systemsFolderIn } from "../../tools/cli/data-folder.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { filesIn, scratchFolders } from "./support.ts";

// Real functions, except where a test makes one fail as Windows does on a folder in use.
vi.mock("node:fs/promises", { spy: true });
afterEach(() => vi.mocked(rename).mockReset());

const folderWith = scratchFolders();

describe("finding Foundry's data", () => {
  const find = (home, platform: NodeJS.Platform = "linux", env = {}) => findSystemsFolder({ platform, home, env });
  const USUAL = ".local/share/FoundryVTT";

  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", USUAL],
    ["linux", "FoundryVTT"],
  ] as const)("on %s, in ~/%s", (platform, place) => {
    const home = folderWith({ [`${place}/Data/worlds/a`]: "" });
    expect(find(home, platform)).toBe(join(home, place, "Data/systems"));
  });

  test.each([
    ["win32", "LOCALAPPDATA", ""],
    ["linux", "XDG_DATA_HOME", ""],
    ["darwin", "FOUNDRY_VTT_DATA_PATH", "FoundryVTT"],
  ] as const)("on %s, by %s", (platform, variable, below) => {
    const elsewhere = folderWith({ "FoundryVTT/Data/worlds/a": "" });
    expect(find(folderWith(), platform, { [variable]: join(elsewhere, below) })).toBe(
      join(elsewhere, "FoundryVTT/Data/systems"),
    );
  });

  test.each(["", "\uFEFF"])("where the user moved it (mark %j)", (mark) => {
    const dataPath = folderWith({ "Data/worlds/a": "" });
    const home = folderWith({
      [`${USUAL}/Data/worlds/old`]: "",
      [`${USUAL}/Config/options.json`]: mark + JSON.stringify({ dataPath }),
    });
    expect(find(home)).toBe(join(dataPath, "Data/systems"));
  });

  test("never guesses when Foundry is missing or its options are broken", () => {
    expect(() => find(folderWith())).toThrow(/Found no Foundry user data folder.*--data/);
    const broken = folderWith({ [`${USUAL}/Data/a`]: "", [`${USUAL}/Config/options.json`]: "{" });
    expect(() => find(broken)).toThrow(/Cannot read .*options\.json/);
  });

  test.each(["", "Data", "Data/systems"])("--data may name <user data>/%s", (below) => {
    const data = folderWith({ "Data/systems/a": "" });
    expect(systemsFolderIn(join(data, below))).toBe(join(data, "Data/systems"));
  });

  test("--data may name an empty folder, but no other folder and no missing one", () => {
    const empty = folderWith();
    expect(systemsFolderIn(empty)).toBe(join(empty, "Data/systems"));
    expect(() => systemsFolderIn(folderWith({ "photo.png": "" }))).toThrow("it has no Data folder");
    expect(() => systemsFolderIn(join(empty, "typo"))).toThrow("There is no folder");
    expect(() => systemsFolderIn("")).toThrow("There is no folder");
  });
});

describe("installing", () => {
  const MANIFEST = '{"id":"oubliettes-lethe"}';
  const built = folderWith({ "system.json": MANIFEST, "lang/en.json": "new" });
  const EARLIER = { "oubliettes-lethe/system.json": MANIFEST, "oubliettes-lethe/old.mjs": "old", "other/a": "kept" };

  test("replaces an earlier copy whole, and touches nothing else", async () => {
    const systems = folderWith(EARLIER);
    await installSystem(built, systems);
    expect(filesIn(systems)).toEqual({
      "oubliettes-lethe/system.json": MANIFEST,
      "oubliettes-lethe/lang/en.json": "new",
      "other/a": "kept",
    });
    expect(readdirSync(systems).sort()).toEqual(["other", "oubliettes-lethe"]);
  });

  test.each([
    ["holds another system", { "oubliettes-lethe/system.json": '{"id":"other"}' }],
    ["has no system.json", { "oubliettes-lethe/notes.txt": "mine" }],
    ["Cannot read", { "oubliettes-lethe/system.json": "{" }],
    ["is a source checkout", { ...EARLIER, "oubliettes-lethe/.git/HEAD": "" }],
    ["is a file", { "oubliettes-lethe": "mine" }],
  ])("refuses to replace what is not a copy: %s", async (cause, files) => {
    const systems = folderWith(files);
    await expect(installSystem(built, systems)).rejects.toThrow(cause);
    expect(filesIn(systems)).toEqual(files);
  });

  test("leaves a developer's link alone", async () => {
    const systems = folderWith();
    symlinkSync(built, join(systems, "oubliettes-lethe"), "junction");
    await expect(installSystem(built, systems)).rejects.toThrow("is a link");
  });

  test("fills an empty folder of its name", async () => {
    const systems = folderWith();
    mkdirSync(join(systems, "oubliettes-lethe"));
    expect(filesIn(await installSystem(built, systems))).toEqual(filesIn(built));
  });

  test("keeps the earlier copy when copying fails", async () => {
    const systems = folderWith(EARLIER);
    await expect(installSystem(join(built, "missing"), systems)).rejects.toThrow("Nothing was installed");
    expect(filesIn(systems)).toEqual(EARLIER);
  });

  test.each([1, 2])("keeps the earlier copy when rename %i of the swap fails", async (failing) => {
    const real = await vi.importActual<{ rename: typeof rename }>("node:fs/promises");
    let calls = 0;
    vi.mocked(rename).mockImplementation((from, to) =>
      ++calls === failing ? Promise.reject(new Error("EBUSY")) : real.rename(from, to),
    );
    const systems = folderWith(EARLIER);
    await expect(installSystem(built, systems)).rejects.toThrow(/EBUSY\nIf Foundry is running/);
    expect(filesIn(systems)).toEqual(EARLIER);
    expect(readdirSync(systems).sort()).toEqual(["other", "oubliettes-lethe"]);
  });
});
