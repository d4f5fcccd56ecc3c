import { messageOf } from "../../shared/objects.ts";
import { el, parse } from "../html.ts";
import { cleanHTML } from "../text/clean.ts";
import { game } from "../state.ts";
import { Strict } from "../strict.ts";

export const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  permanent?: boolean;
  console?: boolean;
  progress?: boolean;
}

interface Notification {
  update(changes: { pct: number }): void;
}

export class Notifications extends Strict {
  readonly _element = el("ol", { id: "notifications" });

  /** The message is HTML. As in Foundry it also goes to the console, so an error is a `console.error`. */
  notify(message: unknown, type: "info" | "warning" | "error", options: NotifyOptions = {}): Notification {
    const unknown = Object.keys(options).find(
      (option) => !["localize", "permanent", "console", "progress"].includes(option),
    );
    if (unknown) throw new Error(`The practice table's notifications have no option "${unknown}".`);
    const html = options.localize ? game.i18n.localize(messageOf(message)) : cleanHTML(messageOf(message));
    const item: HTMLElement = el(
      "li",
      { class: `notification ${type}`, click: () => item.remove() },
      el("p", {}, parse(html)),
    );
    this._element.append(item);
    if (!options.permanent && !options.progress) setTimeout(() => item.remove(), LIFETIME_MS);
    if (options.console !== false) console[type === "warning" ? "warn" : type](item.textContent);
    return {
      update({ pct }) {
        if (!options.progress || !(pct >= 0 && pct <= 1)) throw new Error(`A notification cannot be set to ${pct}.`);
        if (pct === 1) item.remove();
      },
    };
  }

  info(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }
  warn(message: unknown, options?: NotifyOptions): void {
    this.notify(message, "warning", options);
  }
  error(message: unknown, options?: NotifyOptions): void {
    this.notify(message, "error", options);
  }
}
