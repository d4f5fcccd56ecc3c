// The crowd's long runs are no part of `npm test`, so they have a configuration of their own.
import { defineConfig } from "vitest/config";
import { ROOT } from "../../../tools/project.ts";

export default defineConfig({
  root: ROOT,
  test: {
    include: ["test/node/crowd/*.long.ts"],
    globalSetup: "test/node/support/bundle.ts",
    provide: { generation: 14 },
    testTimeout: 1_800_000,
    disableConsoleIntercept: true,
  },
});
