import { dirname, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "../tools/browser/find.ts";
import { buildUnderTest } from "../tools/project.ts";

const PRACTICE = {
  workers: 2,
  timeout: 90_000,
  projects: [13, 14].map((generation) => ({ name: `v${generation}`, use: { generation } })),
};

// One world serves every test, so they take turns.
const LICENSED = {
  workers: 1,
  timeout: 300_000,
  projects: [{ name: "foundry" }],
  grepInvert: /@table/,
  globalSetup: "./browser/support/prepare-world.ts",
};

export default defineConfig({
  testDir: "browser",
  testMatch: "*.spec.ts",
  outputDir: join(dirname(buildUnderTest().system), "test-results"),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser() },
  },
  ...(process.env.FOUNDRY_URL ? LICENSED : PRACTICE),
});
