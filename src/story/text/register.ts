import { characterText } from "../../foundry/applications/character-text.ts";
import { addShortcut } from "../../foundry/applications/sidebar.ts";
import { fullKey } from "../../foundry/i18n.ts";
import { gameOfCharacter } from "../../foundry/map-game.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { allStories, isStory } from "../models/story.ts";
import { openImportWindow, textActions } from "./open.ts";

/** Must be called in the `init` hook. */
export function registerText(): void {
  addShortcut({ label: "Text.open", icon: "file-import", gmOnly: true, open: openImportWindow });
  characterText.fill = async (...args) => (await import("./fill-character.ts")).fillIfCharacter(...args);
  // What a player writes on a ready character stays out of its story's text, even after the GM takes it back.
  Hooks.on("preUpdateActor", ({ id }, changes) => {
    if (!game.user.isGM && allStories().some((story) => story.getFlag(SYSTEM, "readyCharacters")?.includes(id ?? "")))
      foundry.utils.mergeObject(changes, { flags: { [SYSTEM]: { editedByPlayer: true } } });
  });
  Hooks.on("createActor", (story: unknown, _options, userId) => {
    if (userId === game.user.id && isStory(story) && !story.pack)
      void runAndNotify(async () => (await import("./relink.ts")).relink(story));
  });
  Hooks.on("getHeaderControlsActorSheetV2", (sheet, entries: object) => {
    if (!(gameOfCharacter(sheet.actor.type) || (game.user.isGM && isStory(sheet.actor)))) return;
    // Foundry passes a list of controls. Its types say that it is one control, and omit `onClick`.
    const controls = entries as object[];
    for (const [action, icon] of [
      ["copyText", "copy"],
      ["saveText", "file-arrow-down"],
    ] as const) {
      const onClick = (): unknown => runAndNotify(textActions(sheet.actor)[action]);
      controls.push({ action, label: fullKey(`Text.${action}`), icon: `fa-solid fa-${icon}`, onClick });
    }
  });
}
