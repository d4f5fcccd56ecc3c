import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { assert, beforeAll, describe, expect, test } from "vitest";
import packageJson from "../../package.json";
import manifest from "../../system.json";
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/project.ts";
import { releaseManifest } from "../../tools/release/manifest.ts";
import { readPack } from "../read-pack.ts";
import { filesIn, scratchFolders } from "./support.ts";

const folderWith = scratchFolders();
const ZIP = "oubliettes-lethe.zip";
const REPOSITORY = "https://git.example/a/b";

async function release(env, tag = `v${manifest.version}`) {
  const out = folderWith();
  const args = ["tools/release/main.ts", "--repository", REPOSITORY, "--tag", tag, "--out", out];
  await promisify(execFile)(process.execPath, ["--import", "tsx", ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
  });
  return out;
}

describe("the release", () => {
  let out, again, unzipped, files, packs;
  const textsOf = (pattern) => Object.keys(files).flatMap((path) => (pattern.test(path) ? files[path] : []));
  const captures = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));

  beforeAll(async () => {
    [out, again] = await Promise.all([release({ TZ: "Asia/Tokyo" }), release({ TZ: "America/Lima" })]);
    unzipped = folderWith(unzipSync(readFileSync(join(out, ZIP))));
    files = filesIn(unzipped);
    packs = await Promise.all(manifest.packs.map(({ path }) => readPack(join(unzipped, path))));
  });

  test("is the same bytes when made again in another time zone", () => {
    expect(readFileSync(join(again, ZIP)).equals(readFileSync(join(out, ZIP)))).toBe(true);
  });

  test("holds what Foundry loads and no more, with the manifest at its root and beside it", () => {
    expect(new Set(Object.keys(files).map((path) => path.split("/")[0]))).toEqual(
      new Set(
        "system.json system.mjs scripts system.css fonts icons backdrops lang packs translations LICENSE CREDITS.md".split(
          " ",
        ),
      ),
    );
    expect(files["system.json"]).toBe(filesIn(out)["system.json"]);
  });

  test("has a manifest with the publisher's addresses, and no claim of a verified version", () => {
    const tag = `v${packageJson.version}`;
    expect(JSON.parse(readFileSync(join(out, "system.json"), "utf8"))).toEqual({
      ...manifest,
      version: packageJson.version,
      compatibility: { minimum: "13.351", maximum: "14" },
      url: REPOSITORY,
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/${tag}/${ZIP}`,
      readme: `${REPOSITORY}/blob/${tag}/README.md`,
      changelog: `${REPOSITORY}/blob/${tag}/CHANGELOG.md`,
      bugs: `${REPOSITORY}/issues`,
    });
  });

  test("opens every pack with all its entries", () => {
    const ids = (entries) => new Set(entries.map(({ _id }) => _id));
    const sources = loadPacks(ROOT).packs;
    for (const [index, { name }] of manifest.packs.entries()) {
      const { documents, folders } = sources.find((pack) => pack.name === name);
      expect(documents.length, name).toBeGreaterThan(0);
      expect(ids(packs[index]), name).toEqual(ids([...documents, ...folders]));
    }
  });

  test("asks for the Foundry that its packs were made for, as an older one refuses their documents", () => {
    const versions = captures([JSON.stringify(packs)], /"coreVersion":"([^"]*)"/g);
    expect(new Set(versions)).toEqual(new Set([manifest.compatibility.minimum]));
  });

  test("holds every path that it names, in exact case", () => {
    const texts = [...textsOf(/\.(mjs|hbs|json)$/), JSON.stringify(packs)];
    const named = [
      manifest.license,
      ...manifest.esmodules,
      ...manifest.styles,
      ...manifest.languages.map(({ path }) => path),
      ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
      ...captures(textsOf(/\.css$/), /url\(["']?(?:\.\/)?(?!data:|#|%23)([\w@./][^"')]*)/g),
      ...captures(texts, /systems\/oubliettes-lethe\/([\w/-]+\.\w+)/g),
    ];
    expect(named.filter((path) => !(path in files))).toEqual([]);
  });

  test("loads nothing by an absolute address, which a route prefix would break", () => {
    const loaded = textsOf(/\.(mjs|css|hbs|svg)$/);
    expect(captures(loaded, /((?:url\(|src=|@import)\s*["']?(?:https?:)?\/.{0,40})/g)).toEqual([]);
    expect(captures([...loaded, JSON.stringify(packs)], /["'`](\/(?:systems|icons)\/.{0,40})/g)).toEqual([]);
  });

  test("ships each font with its licence", () => {
    const families = captures(Object.keys(files), /^fonts\/(.+?)-latin.*\.woff2$/g);
    expect(families).not.toEqual([]);
    for (const family of families) expect(files[`fonts/${family}-LICENSE.txt`]).toContain("SIL Open Font License");
  });

  const mainScript = () => Object.keys(files).find((path) => /^scripts\/main-.*\.mjs$/.test(path));

  test("is minified, yet keeps the class names by which Foundry stores rolls and sheets", () => {
    const names = captures(
      Object.values(filesIn(join(ROOT, "src"))),
      /^(?:export )?class (\w+(?:Roll|Sheet|Tracker))\b/gm,
    );
    expect(names).toEqual(expect.arrayContaining(["TrialRoll", "LetheRoll", expect.stringMatching(/Sheet$/)]));
    for (const name of names) {
      expect(new RegExp(`class ${name}[ {]|\\b${name}=class[ {]`).test(files[mainScript()]), name).toBe(true);
    }
    expect(/^\s*(?:var|let|const) \w+ = /m.test(files[mainScript()])).toBe(false);
  });

  test("has late scripts that import only the main one, since a browser never retries a failed import of another", () => {
    const late = Object.keys(files).filter((path) => /^scripts\/.*\.mjs$/.test(path) && path !== mainScript());
    expect(new Set(late.map((path) => /\/(\w+)-/.exec(path)[1]))).toEqual(new Set(["book", "text"]));
    for (const path of late)
      expect(captures([files[path]], /from"\.\/([^"]+)"/g)).toEqual([mainScript().split("/")[1]]);
  });

  describe("has a source map", () => {
    const read = (name) => readFileSync(join(unzipped, name), "utf8");

    test("that holds its sources, and nothing of where it was built", () => {
      const maps = Object.keys(files).filter((path) => path.endsWith(".map"));
      expect(maps).toContain(`${mainScript()}.map`);
      for (const map of maps) {
        expect(read(map.slice(0, -4)).slice(-200)).toContain(`sourceMappingURL=${map.split("/").at(-1)}`);
        const { sources, sourcesContent, sourceRoot } = JSON.parse(read(map));
        const scripts = sources.filter((path) => !/^(styles|node_modules)\//.test(path));
        expect(scripts.filter((path) => !/^src(\/\w[\w.-]*)+\.ts$/.test(path))).toEqual([]);
        expect(scripts.map((path) => sourcesContent[sources.indexOf(path)])).toEqual(
          scripts.map((path) => readFileSync(join(ROOT, path), "utf8")),
        );
        expect(sourceRoot).toBeUndefined();
      }
    });

    test("that leads from a place in the script to its line under src/", () => {
      const declaration = /class TrialRoll[ {]|(?<=\bTrialRoll=)class[ {]/;
      const lines = read(mainScript()).split("\n");
      const line = lines.findIndex((text) => declaration.test(text));
      const map = new SourceMap(JSON.parse(read(`${mainScript()}.map`)));
      const entry = map.findEntry(line, lines[line].search(declaration));
      assert("originalSource" in entry);
      expect(entry.originalSource).toMatch(/^src\//);
      const source = readFileSync(join(ROOT, entry.originalSource), "utf8");
      expect(source.split("\n")[entry.originalLine]).toContain("class TrialRoll");
    });
  });
});

describe("the publisher", () => {
  test("who names no repository gets a manifest with no address and no placeholder", () => {
    expect(releaseManifest(manifest, {})).toEqual(manifest);
    expect(JSON.stringify(manifest)).not.toMatch(/https?:|TODO|\$\{|\{\{|#\{/);
  });

  test.each([`${REPOSITORY}/`, `${REPOSITORY}.git`])("can give the repository as %s", (repository) => {
    expect(releaseManifest(manifest, { repository }).url).toBe(REPOSITORY);
  });

  test.each(["", "a/b", "git@git.example:a/b.git", "https://me:token@git.example/a/b", `${REPOSITORY}/releases`])(
    "is told that %j is not a repository's page",
    (repository) => expect(() => releaseManifest(manifest, { repository })).toThrow("https://github.com/OWNER/NAME"),
  );

  test("is refused a tag that is not the version", async () => {
    await expect(release({}, "v0.0.1")).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining(
        `The tag is v0.0.1, but the version in system.json asks for v${manifest.version}.`,
      ),
    });
  });
});
