import { instances } from "../apps/application.ts";
import { Tour } from "../apps/tour.ts";
import { game } from "../state.ts";
import { Strict } from "../strict.ts";

interface Binding {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
}

const HOTBAR_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => `Digit${digit}`);

export class Keybindings extends Strict {
  readonly actions = new Map<string, Binding>();
  #listening = false;

  register(namespace: string, action: string, binding: Binding): void {
    if (this.#listening) throw new Error("Keybindings can be registered only during the init hook.");
    this.actions.set(`${namespace}.${action}`, binding);
  }

  _listen(): void {
    this.#listening = true;
    window.addEventListener("keydown", (event) => {
      const inControl = document.activeElement?.matches(
        ':is(input, select, textarea, [contenteditable="true"], form button):not([data-keyboard-focus="false"])',
      );
      if (game.ready && !inControl && !event.repeat) this.#press(event);
    });
  }

  #press(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      if (Tour.activeTour) Tour.activeTour.exit();
      else for (const app of instances.values()) if (app.hasFrame) void app.close();
      return;
    }
    const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
    const matches = ({ key, modifiers = [] }: { key: string; modifiers?: string[] }): boolean =>
      key === event.code && Object.entries(held).every(([name, down]) => modifiers.includes(name) === down);
    for (const { editable, restricted, onDown } of this.actions.values()) {
      if (!editable?.some(matches) || (restricted && !game.user.isGM)) continue;
      if (onDown?.({ event, key: event.code })) return event.preventDefault();
    }
    if (matches({ key: "Space" }) && game.user.isGM) {
      event.preventDefault();
      return game.togglePause(!game.paused, { broadcast: true });
    }
    const slot = HOTBAR_KEYS.findIndex((key) => matches({ key })) + 1;
    game.macros
      .get(game.user.hotbar[slot] ?? "")
      ?.execute()
      .catch(reportError);
  }
}
