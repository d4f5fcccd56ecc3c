import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

/** `npm run check` leaves these to `npm test`. */
const SLOW = [
  // One thing, many times over
  "**/*{interruptions,lifecycle,history,replays,races,properties}.test.ts",
  "test/*/crowd/**",
  "test/node/secrets/secrets.test.ts",
  "test/node/story/passages.test.ts",
  // The packs, whole stories, and what earlier releases stored
  "test/packs/**",
  "test/node/story/pack*.test.ts",
  "test/node/**/*{adventures,campaign,journey,-story,stored-world,stored-links,exports,import-over}.test.ts",
  // The practice table itself
  "test/{table,node/table}/**",
];

export default defineConfig(({ mode }) => {
  const leftOut = mode === "quick" ? SLOW : [];
  return {
    root,
    test: {
      maxWorkers: "100%",
      projects: [
        {
          root,
          test: {
            name: "unit",
            include: ["test/**/*.test.ts"],
            exclude: ["test/package", "test/node", ...leftOut],
            // Starting a worker takes longer than most of these files do.
            isolate: false,
            testTimeout: 60_000,
          },
        },
        ...[13, 14].map((generation) => ({
          root,
          test: {
            name: `v${generation}`,
            // The crowd is the longest test, and plays as 14 only.
            include: ["test/node/**/*.test.ts", ...(generation === 14 ? ["test/node/crowd/*.long.ts"] : [])],
            exclude: leftOut,
            globalSetup: "test/node/support/bundle.ts",
            provide: { generation },
            // Each test has clients of its own, so files can share a worker and what it has compiled.
            isolate: false,
            // Every client is garbage within a moment, and a larger young generation collects it in far fewer passes.
            execArgv: ["--max-semi-space-size=128"],
            testTimeout: 120_000,
          },
        })),
        // These build, pack and install for real.
        {
          root,
          test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
        },
      ],
    },
  };
});
