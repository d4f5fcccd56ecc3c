import { addHeaderControl } from "../foundry/applications/header-controls.ts";
import { gameOfCharacter } from "../story/game.ts";
import { loadBook } from "../story/load-late.ts";

/** Must be called in the `init` hook. */
export function registerBook(): void {
  for (const action of ["print", "printBlank"] as const) {
    const isBlank = action === "printBlank";
    addHeaderControl({
      action,
      label: `Paper.${action}`,
      icon: "print",
      isShown: (actor) => !!gameOfCharacter(actor.type) && (isBlank || !actor.limited),
      run: async (sheet) => (await loadBook()).printSheet(sheet.actor, isBlank, sheet.element),
    });
  }
}
