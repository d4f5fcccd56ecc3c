// What every browser test imports. docs/testing.md has an example and the whole list of helpers.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { buildUnderTest } from "../../../tools/project.ts";
import { startTable } from "../../../tools/table/server.ts";
import { Table } from "./table.ts";
import { restoreWorld } from "./test-world.ts";

export { expect };
export type { Seat } from "./seat.ts";
export type { Table };

interface Options {
  generation: 13 | 14;
  /** Milliseconds added to each round trip once a user has joined, and at most `jitter` more. */
  lag: number;
  jitter: number;
  /** These only the practice table can give, so a test that sets one is tagged @table. */
  practice: { prefix?: string; demo?: boolean; worldId?: string } | undefined;
}

export const test = base.extend<Options & { table: Table; host: { url: string; generation: number } }>({
  generation: [14, { option: true }],
  lag: [0, { option: true }],
  jitter: [0, { option: true }],
  practice: [undefined, { option: true }],

  host: async ({ browser, generation, practice }, use, { tags }) => {
    if (practice && !tags.includes("@table"))
      throw new Error('A test with `practice` options needs { tag: "@table" }.');

    const { FOUNDRY_URL: url, FOUNDRY_WORLD } = process.env;
    if (url) {
      const before = JSON.parse(FOUNDRY_WORLD);
      await use({ url, generation: before.generation });
      return restoreWorld(browser, url, before);
    }

    const { prefix, demo, worldId: world } = practice ?? {};
    const { system, page } = buildUnderTest();
    const data = await mkdtemp(join(tmpdir(), "oubliettes-lethe-world-"));
    const server = await startTable({
      port: 0,
      data,
      system,
      page,
      foundry: generation,
      lag: 0,
      empty: !demo,
      prefix,
      world,
    });
    await use({ url: server.url, generation });
    await server.close();
    await rm(data, { recursive: true });
  },

  table: async ({ browser, host, lag, jitter }, use) => {
    const table = new Table(browser, host.url, host.generation);
    await table.setLag(lag, jitter);
    await use(table);
    await table.close();
    expect(table.errors, "errors in the pages (table.allowError admits one)").toEqual([]);
  },
});
