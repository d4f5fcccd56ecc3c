// Foundry rolls `[[1d6]]` anew each time that it draws a text. So a text that is told to the players is rolled once, and
// its totals are stored on the step, beside the text with its formulas.
import { paragraphsIn, parseHtml } from "../../foundry/rich-text/html.ts";
import { replaceMarkup, type InlineRoll } from "../../rules/links.ts";
import { derivedId } from "../../rules/records.ts";
import type { Step, StepData } from "./step.ts";

type Rolls = StepData["rolls"];

/**
 * Replaces each roll that is not a button. `name` tells the step's texts apart. A roll's key does not depend on the
 * words around it, so it keeps its total when they are edited.
 */
function replaceRolls(html: string, name: string, replace: (roll: InlineRoll, key: string) => string): string {
  if (!html.includes("[[")) return html;
  const root = parseHtml(html);
  const counts = new Map<string, number>();
  for (const node of paragraphsIn(root).flat()) {
    node.nodeValue = replaceMarkup(node.nodeValue ?? "", (markup) => {
      if (markup.kind !== "roll" || markup.written.startsWith("[[/")) return markup.written;
      const count = counts.get(markup.formula) ?? 0;
      counts.set(markup.formula, count + 1);
      return replace(markup, derivedId(name, markup.formula, count));
    });
  }
  return root.innerHTML;
}

/** Gives the HTML with the total of each roll, or with the formula of one that has not been made. */
export const withRolls = (html: string, name: string, rolls: Rolls): string =>
  replaceRolls(html, name, ({ label, formula }, key) => `${label && `${label}: `}${rolls[key] ?? formula}`);

/** Gives null for a formula that Foundry cannot roll. */
async function totalOf(formula: string): Promise<number | null> {
  try {
    const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
    return Number.isFinite(total) ? total : null;
  } catch {
    return null;
  }
}

/** Gives `rolls` with a total for each roll in the HTML that has none yet. */
export async function makeRolls(html: string, name: string, rolls: Rolls): Promise<Rolls> {
  const formulas = new Map<string, string>();
  replaceRolls(html, name, ({ formula }, key) => {
    if (!(key in rolls)) formulas.set(key, formula);
    return "";
  });
  const made = { ...rolls };
  for (const [key, formula] of formulas) {
    const total = await totalOf(formula);
    if (total !== null) made[key] = total;
  }
  return made;
}

export const storedAt = (step: Step, field: string): string => String(foundry.utils.getProperty(step.system, field));

/** Gives the HTML of a field of the step's system data, such as "description", with its rolls. */
export const rolledHtml = (step: Step, field: string, rolls = step.system.rolls): string =>
  withRolls(storedAt(step, field), field, rolls);

export const rollField = (step: Step, field: string): Promise<Rolls> =>
  makeRolls(storedAt(step, field), field, step.system.rolls);
