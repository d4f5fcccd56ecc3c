import type { LanguageKey } from "../../rules/language.ts";
import { format, fullKey } from "../i18n.ts";
import { runAndNotify } from "../refusals.ts";
import { SYSTEM } from "../system.ts";

/** A GM's button in the Actors sidebar. */
export interface Shortcut {
  label: LanguageKey;
  /** The name of a Font Awesome icon. */
  icon: string;
  /** Gives it to players too, while the world holds something for them to open. */
  isSharedWithPlayers?: () => boolean;
  /** A key that does the same when pressed with Shift. Users' own bindings are stored under `id`. */
  keybinding?: { id: string; key: string };
  open(): unknown;
}

const shortcuts: Shortcut[] = [];

const isOffered = ({ isSharedWithPlayers }: Shortcut): boolean => game.user.isGM || !!isSharedWithPlayers?.();

export function addShortcut(shortcut: Shortcut): void {
  shortcuts.push(shortcut);
  const { keybinding, label } = shortcut;
  if (!keybinding) return;
  // The types brand the value that Foundry documents as a plain string.
  const shift = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  game.keybindings.register(SYSTEM, keybinding.id, {
    name: fullKey(label),
    editable: [{ key: keybinding.key, modifiers: [shift] }],
    restricted: !shortcut.isSharedWithPlayers,
    onDown: () => {
      if (!isOffered(shortcut)) return false;
      void runAndNotify(() => shortcut.open());
      return true;
    },
  });
}

export function renderShortcuts(directory: HTMLElement): void {
  const page = directory.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "ol-shortcuts" });
  for (const shortcut of shortcuts.filter(isOffered)) {
    const button = Object.assign(page.createElement("button"), { type: "button" });
    const icon = Object.assign(page.createElement("i"), { className: `fa-solid fa-${shortcut.icon}` });
    icon.ariaHidden = "true";
    button.append(icon, format(shortcut.label));
    button.addEventListener("click", () => void runAndNotify(() => shortcut.open()));
    row.append(button);
  }
  directory.querySelector(".ol-shortcuts")?.remove();
  directory.querySelector(".directory-header")?.append(row);
}
