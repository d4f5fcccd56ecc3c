import { attempt } from "./refusals.ts";
import { SYSTEM } from "./system.ts";
import { t } from "./words.ts";

export interface Shortcut {
  label: string;
  icon: string;
  gmOnly: boolean;
  open(): unknown;
}

const shortcuts: Shortcut[] = [];

/** Adds a button to the Actors sidebar and, if given, a key that is pressed with Shift. */
export function addShortcut(shortcut: Shortcut, key?: string): void {
  shortcuts.push(shortcut);
  if (!key) return;
  game.keybindings.register(SYSTEM, shortcut.label.split(".")[0] ?? key, {
    name: `OL.${shortcut.label}`,
    // The types brand the value that Foundry documents.
    editable: [{ key, modifiers: ["Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS] }],
    restricted: shortcut.gmOnly,
    onDown: () => {
      void attempt(() => shortcut.open());
      return true;
    },
  });
}

/** Built without a template, so that starting up fetches none. */
export function drawShortcuts(directory: HTMLElement): void {
  const page = directory.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "ol-shortcuts" });
  for (const shortcut of shortcuts.filter(({ gmOnly }) => game.user.isGM || !gmOnly)) {
    const button = Object.assign(page.createElement("button"), { type: "button" });
    const glyph = Object.assign(page.createElement("i"), { className: `fa-solid fa-${shortcut.icon}` });
    glyph.ariaHidden = "true";
    button.append(glyph, t(shortcut.label));
    button.addEventListener("click", () => void attempt(() => shortcut.open()));
    row.append(button);
  }
  directory.querySelector(".ol-shortcuts")?.remove();
  directory.querySelector(".directory-header")?.append(row);
}
