// Worlds that are timed by turns share whatever else the machine is doing.
import { buildUnderTest } from "../../tools/project.ts";
import { startTable } from "../../tools/table/server.ts";
import { expect, test as base } from "../browser/support/index.ts";
import { Table } from "../browser/support/table.ts";

export const test = base.extend<{ newTable: () => Promise<Table> }>({
  newTable: async ({ browser, generation }, use, testInfo) => {
    const { system, page } = buildUnderTest();
    const started = [];
    await use(async () => {
      const data = testInfo.outputPath(`world-${started.length}`);
      const server = await startTable({ port: 0, data, system, page, foundry: generation, lag: 0, empty: true });
      const table = new Table(browser, server.url, generation);
      started.push({ server, table });
      return table;
    });
    for (const { server, table } of started) {
      await table.close();
      await server.close();
    }
    expect(started.flatMap(({ table }) => table.errors)).toEqual([]);
  },
});
