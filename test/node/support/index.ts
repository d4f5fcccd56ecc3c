// What every test in test/node imports. docs/testing.md has an example and the whole list of helpers.
import { rmSync } from "node:fs";
import { test as base, expect, inject } from "vitest";
import "./matchers.ts";
import { inSource } from "./scope.ts";
import { Table } from "./table.ts";

export { expect };
export type { Client } from "./client.ts";
export type { Locator } from "./locator.ts";
export type { Table };

export const test = base.extend<{ table: Table }>({
  table: async ({ task }, use) => {
    const table = new Table(inject("generation"));
    const report = (error) => table.report(error);
    process.on("unhandledRejection", report);
    await use(table);
    await table.close().finally(() => process.off("unhandledRejection", report));
    rmSync(table.dataFolder, { recursive: true, force: true });
    for (const error of task.result?.errors ?? []) error.stack &&= inSource(error.stack);
    expect(table.errors, "errors in the clients (table.allowError admits one)").toEqual([]);
  },
});
