// A release as Foundry's installer takes it: served on loopback, fetched by its manifest URL, unpacked and played.
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import source from "../../system.json" with { type: "json" };
import { buildUnderTest, ROOT } from "../../tools/project.ts";
import { releaseFiles } from "../../tools/release/files.ts";
import { releaseManifest } from "../../tools/release/manifest.ts";
import { startTable } from "../../tools/table/server.ts";
import { button } from "./shared/cast.ts";
import { test as base, expect } from "./support/index.ts";

/** Serves a release of the build under test at GitHub's paths, where `latest` redirects to the tag. */
async function publish() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const repository = `http://127.0.0.1:${server.address().port}/owner/name`;
  const files = releaseFiles(buildUnderTest().system, releaseManifest(source, { repository }));
  const [latest, tagged] = ["latest/download", `download/v${source.version}`].map((at) => `/owner/name/releases/${at}`);
  server.on("request", ({ url }, response) => {
    const [folder, name] = [dirname(url), url.split("/").at(-1)];
    if (folder === latest) response.writeHead(302, { location: `${tagged}/${name}` }).end();
    else if (folder === tagged && name in files) response.end(files[name]);
    else response.writeHead(404).end();
  });
  return { repository, server };
}

async function download(url) {
  const response = await fetch(url);
  expect(response.status, url).toBe(200);
  return response;
}

/** Gives the system's folder, which holds nothing but what the manifest URL led to. */
async function install(manifestUrl, systems) {
  const manifest = await (await download(manifestUrl)).json();
  const folder = join(systems, manifest.id);
  for (const [path, bytes] of Object.entries(
    unzipSync(new Uint8Array(await (await download(manifest.download)).arrayBuffer())),
  )) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  // Foundry looks for the next update at the address in the unpacked manifest.
  expect(JSON.parse(readFileSync(join(folder, "system.json"), "utf8"))).toEqual({ ...manifest, manifest: manifestUrl });
  return folder;
}

const test = base.extend({
  /** The version that the GM has, with a world played on it. */
  earlier: [undefined, { option: true }],

  host: async ({ generation, earlier }, use) => {
    const { repository, server } = await publish();
    const userData = await mkdtemp(join(tmpdir(), "oubliettes-lethe-release-"));
    const data = join(userData, "worlds/ours");
    if (earlier) cpSync(join(ROOT, `test/fixtures/worlds/${earlier}.json`), join(data, "world.json"));

    const manifestUrl = earlier
      ? releaseManifest({ ...source, version: earlier }, { repository }).manifest
      : `${repository}/releases/latest/download/system.json`;
    const system = await install(manifestUrl, join(userData, "systems")).finally(() => server.close());

    const { page } = buildUnderTest();
    const table = await startTable({ port: 0, data, system, page, foundry: generation, lag: 0, empty: true });
    await use({ url: table.url, generation });
    await table.close();
    await rm(userData, { recursive: true });
  },
});

const bar = (seat) => seat.getByRole("region", { name: "Story bar" });

test.describe("a release", { tag: "@table" }, () => {
  test("installs from its manifest URL, and plays as the README says", async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const offer = gm.cards().getByRole("group", { name: "Ouroboros & Oubliettes" });
    await button(offer, "Import the adventure").click();
    await expect(gm.window("GM's guide")).toBeVisible();
    await button(offer, "Make characters").click();
    await button(player, /^Tuppence/).click();
    await expect(bar(gm).getByRole("listitem")).toHaveCount(1);
    await button(bar(gm), /^Start/).click();
    await expect(player.lastCard()).toContainText("It is raining in Nether Tolling");

    await player.forceDice(2, 5);
    await button(bar(player), "Climbing and squeezing through").click();
    await expect(gm.lastCard()).toContainText(/Success.*Climbing/s);
  });

  test.describe("over 0.2.0", () => {
    test.use({ earlier: "0.2.0" });

    test("is found at the address that the old manifest names, and the world plays on", async ({ table }) => {
      const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
      expect(await gm.evaluate(() => game.system.version)).toBe(source.version);
      await expect(gm.cards().filter({ hasText: /The Vault\s*BIG win/ })).toHaveCount(1);

      const sheet = await player.open(await player.evaluate(() => game.actors.getName("Wren").uuid));
      await expect(sheet).toContainText(/Out of use: Rope.*The Well\s*2 actions left/s);
      await player.forceDice(6, 1);
      // The macro is the one that 0.2.0 wrote.
      await player.keyboard.press("1");
      await expect(gm.lastCard()).toContainText(/Success.*Climbing/s);
      await expect(sheet).toContainText("1 action left");
    });
  });
});
