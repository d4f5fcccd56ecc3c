// Foundry saves whatever arrives. So a start that a stalled connection has held up would reopen a step that another GM
// has since started and ended.
import { updateDocument } from "../../foundry/data/writes.ts";

/**
 * Runs the write that opens a step, and undoes it if the step had ended by the time that it arrived. The server tells of
 * writes in order, so this client hears of that ending before its own answer. Resolves to whether the start stands.
 */
export async function startUnlessEnded(uuid: string, start: () => Promise<unknown>): Promise<boolean> {
  const heard: { step: Item.Implementation; system: Record<string, unknown> }[] = [];
  const hook = Hooks.on("updateItem", (step) => {
    const source: { system: object } = step._source;
    if (step.uuid === uuid) heard.push({ step, system: { ...source.system } });
  });
  await start().finally(() => Hooks.off("updateItem", hook));
  const before = heard.at(-2);
  if (before?.system.status !== "ended") return true;
  const { status, run, number, openingOrder } = before.system;
  await updateDocument(before.step, { system: { status, run, number, openingOrder } });
  return false;
}
