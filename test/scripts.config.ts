// The benchmark and the manual's pictures use the browser tests' harness, but are no part of `npm test`.
import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.ts";

export default defineConfig({
  ...tests,
  workers: 1,
  fullyParallel: false,
  timeout: 600_000,
  reporter: "dot",
  projects: [
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts" },
    { name: "screenshots", testDir: "screenshots", testMatch: "*.shots.ts" },
  ],
});
