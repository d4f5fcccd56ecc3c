import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  root,
  test: {
    projects: [
      {
        root,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/package", "test/node"],
          testTimeout: 60_000,
        },
      },
      ...[13, 14].map((generation) => ({
        root,
        test: {
          name: `v${generation}`,
          include: ["test/node/**/*.test.ts"],
          globalSetup: "test/node/support/bundle.ts",
          provide: { generation },
          // Each test has clients of its own, so files can share a worker and what it has compiled.
          isolate: false,
          // Every client is garbage within a moment, and a larger young generation collects it in far fewer passes.
          execArgv: ["--max-semi-space-size=128"],
          testTimeout: 60_000,
        },
      })),
      // These build, pack and install for real.
      {
        root,
        test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
      },
    ],
  },
});
