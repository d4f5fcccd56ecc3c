import { fullKey } from "../../foundry/i18n.ts";
import { gameOfCharacter } from "../../foundry/map-game.ts";
import { runAndNotify } from "../../foundry/refusals.ts";

/** Must be called in the `init` hook. */
export function registerBook(): void {
  Hooks.on("getHeaderControlsActorSheetV2", (sheet, entries: object) => {
    if (!gameOfCharacter(sheet.actor.type)) return;
    // Foundry passes a list of controls. Its types say that it is one control, and omit `onClick`.
    const controls = entries as object[];
    for (const action of ["print", "printBlank"] as const) {
      const isBlank = action === "printBlank";
      const onClick = (): unknown =>
        runAndNotify(async () => (await import("./print-sheet.ts")).printSheet(sheet.actor, isBlank, sheet.element));
      const control = { action, label: fullKey(`Paper.${action}`), icon: "fa-solid fa-print", onClick };
      if (isBlank || !sheet.actor.limited) controls.push(control);
    }
  });
}
