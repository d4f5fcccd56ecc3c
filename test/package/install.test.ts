import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findSystemsFolder, systemsFolderIn } from "../../tools/cli/data-folder.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { filesIn, scratchFolders } from "./support.ts";
import { withoutPrivilege } from "./unprivileged.ts";

// Real functions, except where a test makes one fail as Windows does on a folder in use.
vi.mock("node:fs/promises", { spy: true });
afterEach(() => vi.resetAllMocks());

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
  const BUILT = { "system.json": MANIFEST, "lang/en.json": "new" };
  const built = folderWith(BUILT);
  const failure = (code) => Object.assign(new Error(`${code}: raw words`), { code, path: "the/path" });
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
    ["holds another system", { "oubliettes-lethe/system.json": '{"id":"other","tit' }],
    ["holds another system", { "oubliettes-lethe/system.json": '{"name":"other"}' }],
    [
      "damaged system.json, and holds notes.txt",
      { "oubliettes-lethe/system.json": "{", "oubliettes-lethe/notes.txt": "" },
    ],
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
    expect(filesIn((await installSystem(built, systems)).folder)).toEqual(filesIn(built));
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
      ++calls === failing ? Promise.reject(failure("EBUSY")) : real.rename(from, to),
    );
    const systems = folderWith(EARLIER);
    await expect(installSystem(built, systems)).rejects.toThrow(
      /another program is using the\/path.\nIf Foundry is running/,
    );
    expect(filesIn(systems)).toEqual(EARLIER);
    expect(readdirSync(systems).sort()).toEqual(["other", "oubliettes-lethe"]);
  });

  test("says where the earlier copy is when it cannot be put back", async () => {
    const real = await vi.importActual<{ rename: typeof rename }>("node:fs/promises");
    vi.mocked(rename).mockImplementationOnce(real.rename).mockRejectedValue(failure("EBUSY"));
    const message = await installSystem(built, folderWith(EARLIER)).catch((error) => error.message);
    const [, kept] = /The earlier copy is whole, in (.*)\. Move it back/.exec(message);
    expect(filesIn(kept)).toEqual({ "system.json": MANIFEST, "old.mjs": "old" });
  });

  test.each([
    ["after its id", '{"id": "oubliettes-lethe", "tit', "old.mjs"],
    ["within its id", '{"id": "oubli', "lang/en.json"],
    ["to nothing", "", "lang/en.json"],
  ])("replaces a copy whose manifest was cut short %s", async (_where, text, other) => {
    const systems = folderWith({ "oubliettes-lethe/system.json": text, [`oubliettes-lethe/${other}`]: "old" });
    expect(filesIn((await installSystem(built, systems)).folder)).toEqual(BUILT);
  });

  test.each([
    ["a read-only subfolder", "packs", 0o555],
    ["a subfolder that cannot be listed", "packs/delvers", 0o000],
    ["a read-only folder", "", 0o555],
  ])("replaces a copy with %s, and leaves nothing behind", async (_what, path, mode) => {
    const folderWith = withoutPrivilege();
    const systems = folderWith({ ...EARLIER, "oubliettes-lethe/packs/delvers/CURRENT": "old" });
    const folder = join(systems, "oubliettes-lethe");
    chmodSync(join(folder, path), mode);
    expect(await installSystem(folderWith(BUILT), systems)).toEqual({ folder, leftover: undefined });
    expect(filesIn(folder)).toEqual(BUILT);
    expect(readdirSync(systems).sort()).toEqual(["other", "oubliettes-lethe"]);
  });

  test("makes a copy that Foundry can write to, from files that are read-only", async () => {
    const folderWith = withoutPrivilege();
    const locked = folderWith(BUILT);
    for (const path of ["lang/en.json", "lang", ""]) chmodSync(join(locked, path), 0o555);
    const { folder } = await installSystem(locked, folderWith());
    const written = { "lang/en.json": "changed", "lang/LOCK": "" };
    for (const [path, text] of Object.entries(written)) writeFileSync(join(folder, path), text);
    expect(filesIn(folder)).toEqual({ ...BUILT, ...written });
  });

  test("changes nothing through a link in the earlier copy", async () => {
    const [systems, art] = [folderWith(EARLIER), folderWith({ "mine.png": "mine" })];
    chmodSync(join(art, "mine.png"), 0o444);
    symlinkSync(art, join(systems, "oubliettes-lethe/art"), "junction");
    await installSystem(built, systems);
    expect([filesIn(art), statSync(join(art, "mine.png")).mode & 0o777]).toEqual([{ "mine.png": "mine" }, 0o444]);
  });

  test("succeeds when the earlier copy will not go, and says where it is", async () => {
    vi.mocked(rm).mockRejectedValue(failure("EBUSY"));
    const { folder, leftover } = await installSystem(built, folderWith(EARLIER));
    expect(filesIn(folder)).toEqual(BUILT);
    expect(filesIn(leftover)).toHaveProperty(["earlier/old.mjs"]);
  });

  test.each([
    ["EACCES", mkdtemp, "you lack permission to use the/path.\nRun the command as the user who runs Foundry"],
    ["EROFS", mkdtemp, "a read-only disk holds the/path.\nMake it writable"],
    ["ENOSPC", cp, "the disk has no room for the/path.\nFree some space"],
    ["EPERM", rename, "you may not change the/path.\nIf Foundry is running"],
    ["EIO", cp, "EIO: raw words"],
  ])("meets %s with advice, and keeps the earlier copy", async (code, call, advice) => {
    vi.mocked(call).mockRejectedValue(failure(code));
    const systems = folderWith(EARLIER);
    await expect(installSystem(built, systems)).rejects.toThrow(`Nothing was installed: ${advice}`);
    expect(filesIn(systems)).toEqual(EARLIER);
    expect(readdirSync(systems).sort()).toEqual(["other", "oubliettes-lethe"]);
  });

  test("says so when Data/systems is a file", async () => {
    const systems = join(folderWith({ systems: "mine" }), "systems");
    await expect(installSystem(built, systems)).rejects.toThrow(/a file stands in place of .*\nMove that file away/);
  });
});
