import { dirname, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "../tools/browser/find.ts";
import { buildUnderTest } from "../tools/project.ts";

const PRACTICE = {
  workers: 2,
  timeout: 90_000,
  // test/node plays the rules on both generations, so 13 runs only what a browser adds and the generations differ in.
  projects: [
    { name: "v13", use: { generation: 13 }, grep: /@v13/ },
    { name: "v14", use: { generation: 14 } },
  ],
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
  // `npm test` plays the crowd in Node. It plays in a browser when it is given a length.
  testIgnore: process.env.CROWD_OPERATIONS ? [] : "**/crowd/**",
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
