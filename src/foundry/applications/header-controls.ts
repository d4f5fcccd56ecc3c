import { fullKey } from "../i18n.ts";
import type { LanguageKey } from "../../rules/language.ts";
import { runAndNotify } from "../refusals.ts";

type ActorSheet = foundry.applications.sheets.ActorSheetV2.Any;

interface HeaderControl {
  action: string;
  label: LanguageKey;
  icon: string;
  isShown(actor: Actor.Implementation): boolean;
  run(sheet: ActorSheet): unknown;
}

/** Adds an entry to the menu in the header of actors' sheets. */
export function addHeaderControl(control: HeaderControl): void {
  Hooks.on("getHeaderControlsActorSheetV2", (sheet, entries: object) => {
    if (!control.isShown(sheet.actor)) return;
    const { action, label, icon } = control;
    const onClick = (): unknown => runAndNotify(() => control.run(sheet));
    // Foundry passes a list of controls. Its types say that it is one control, and omit `onClick`.
    (entries as object[]).push({ action, label: fullKey(label), icon: `fa-solid fa-${icon}`, onClick });
  });
}
