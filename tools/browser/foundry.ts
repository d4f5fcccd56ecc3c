// npm run test:foundry -- URL [Playwright's arguments]: the browser tests, against a Foundry that is running.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { buildSystem } from "../build/system.ts";
import { buildUnderTest, ROOT } from "../project.ts";
import { reporting } from "../report.ts";

const PLAYWRIGHT = [createRequire(import.meta.url).resolve("@playwright/test/cli"), "test", "-c", "test"];

await reporting(async () => {
  const [address = "", ...args] = process.argv.slice(2);
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new Error("Give the address of your Foundry, as in: npm run test:foundry -- http://localhost:30000");
  }
  // Some tests compare what Foundry loaded with what was built. Quick, as Foundry may have these very packs open.
  if (!process.env.BUILD_DIR) await buildSystem(buildUnderTest().system, { quick: true });

  console.log("Left out, as they need the practice table's own options (tagged @table):");
  const listing = spawnSync(process.execPath, [...PLAYWRIGHT, "--list", "--project=v14", "--grep=@table"], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (listing.status !== 0) throw new Error("The tests could not be listed, so none was run.");

  const env = { ...process.env, FOUNDRY_URL: address.replace(/(\/(join|game))?\/*$/, "") };
  process.exitCode =
    spawnSync(process.execPath, [...PLAYWRIGHT, ...args], { cwd: ROOT, stdio: "inherit", env }).status ?? 1;
});
