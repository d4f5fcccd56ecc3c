import { refuse } from "../rules/refusal.ts";
import { packed, type Look } from "./system.ts";

/** A random line from one of the system's roll tables, other than the present one. Nothing goes to chat. */
export async function inspire(look: Look, table: string, present?: string): Promise<string> {
  const found = await packed<RollTable.Implementation>(`${look}-tables`, table.padEnd(16, "0").slice(0, 16));
  const lines = found?.results.map(({ name }) => name).filter((name) => name !== present) ?? [];
  return lines[Math.floor(CONFIG.Dice.randomUniform() * lines.length)] ?? refuse("noTable");
}
