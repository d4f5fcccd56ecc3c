/** `[[/r 1d6]]` is a button that rolls into chat. `[[1d6]]` is rolled each time that the text is enriched. */
import { el, escapeHTML, icon } from "../html.ts";
import { Roll } from "../roll.ts";
import { game, ui } from "../state.ts";

export const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?)\]\](?:\{([^}]+)\})?/gi;

const COMMANDS: Record<string, RegExp> = {
  roll: /^\/r(oll)?\s/i,
  publicroll: /^\/(pr|publicroll)\s/i,
  gmroll: /^\/gmr(oll)?\s/i,
  blindroll: /^\/(br|broll|blindroll)\s/i,
  selfroll: /^\/(sr|selfroll)\s/i,
};

/** What cannot be rolled stays as it was written. */
export async function inlineRoll([, command, body = "", label]: string[]): Promise<HTMLElement | undefined> {
  const [formula = "", flavor = ""] = body.split("#").map((part) => part.trim());
  const die = icon("fa-solid fa-dice-d20");
  if (command) {
    const mode = Object.keys(COMMANDS).find((key) => COMMANDS[key]?.test(command));
    const data = { "data-mode": mode, "data-formula": formula, "data-flavor": flavor || (label ?? "") };
    return mode ? el("a", { class: `inline-roll ${mode}`, ...data }, die, label ?? formula) : undefined;
  }
  if (!Roll.validate(formula)) return undefined;
  const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
  const text = label ? `${label}: ${total}` : String(total);
  return el("a", { class: "inline-roll inline-result", title: formula }, die, text);
}

export async function rollInline({ dataset: { formula = "", flavor, mode = "roll" } }: HTMLElement): Promise<void> {
  if (!Roll.validate(formula)) {
    ui.notifications.warn(`The practice table cannot roll ${escapeHTML(formula)}.`);
    return;
  }
  const chosen = game.release.generation === 14 ? { messageMode: mode.replace("roll", "") } : { rollMode: mode };
  await Roll.create(formula).toMessage({ flavor }, mode === "roll" ? {} : chosen);
}
