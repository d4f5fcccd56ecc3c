// A roll from the bar takes one click, so the bar always shows what that roll would be made against.
import { LocalStore } from "../../foundry/data/local-store.ts";
import { preparedActionOf, preparedRoll } from "./prepared-action.ts";
import { chosenThreats, openPrompts } from "./prompts.ts";
import { readyThreatsFor } from "./runs.ts";
import type { Survivor } from "./survivor.ts";

/** The name of the ready threat that this user has picked, by survivor uuid. */
export const pickedThreats = new LocalStore<string>("pickedThreat");

/**
 * Gives the threats that have been named for the survivor's next action, on the sheet or on a question's card. It is
 * empty while a question has no answer, and null if nothing has been named or asked.
 */
export function namedThreats(survivor: Survivor): string[] | null {
  const prepared = preparedActionOf(survivor);
  const own = prepared ? preparedRoll(survivor, prepared).threats : [];
  if (own.length || prepared?.attempt) return own.length || prepared?.promptId ? own : null;
  const prompt = openPrompts(survivor).at(-1);
  return prompt ? chosenThreats(prompt.id ?? "") : null;
}

/** Gives the ready threat that this user has picked or, until then, the situation's first. */
export function pickedThreat(survivor: Survivor): string | undefined {
  const names = readyThreatsFor(survivor).map(({ name }) => name);
  return names.find((name) => name === pickedThreats.get(survivor.uuid)) ?? names[0];
}
