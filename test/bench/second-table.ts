// Two worlds that are timed by turns share whatever else the machine is doing.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildUnderTest } from "../../tools/project.ts";
import { startTable } from "../../tools/table/server.ts";
import { expect, test as base } from "../browser/support/index.ts";
import { Table } from "../browser/support/table.ts";

export const test = base.extend<{ secondTable: Table }>({
  secondTable: async ({ browser, generation }, use) => {
    const { system, page } = buildUnderTest();
    const data = await mkdtemp(join(tmpdir(), "oubliettes-lethe-world-"));
    const server = await startTable({ port: 0, data, system, page, foundry: generation, lag: 0, empty: true });
    const table = new Table(browser, server.url, generation);
    await use(table);
    await table.close();
    await server.close();
    await rm(data, { recursive: true });
    expect(table.errors).toEqual([]);
  },
});
