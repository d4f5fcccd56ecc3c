import { sameName } from "../rules/input.ts";
import { BaseActorSheet } from "./actor-sheet.ts";
import type { Controls } from "./controls.ts";
import { confirm } from "./dialogs.ts";
import { inspire } from "./inspiration.ts";
import type { Look } from "./system.ts";
import { t } from "./words.ts";
import { editField } from "./writes.ts";

/** A line of character creation. */
export interface Line {
  text: string;
  write(text: string): Promise<unknown>;
}

/** A character's sheet, which leads its owner through the lines that are still blank. */
export abstract class CharacterSheet extends BaseActorSheet {
  #editing: boolean | undefined;

  protected abstract get look(): Look;

  /** The traits that every character has, by the names that the template uses. */
  protected abstract traitLines(): Record<string, Line>;

  protected get editing(): boolean {
    this.#editing ??= Object.values(this.traitLines()).every(({ text }) => !text);
    return this.isEditable && this.#editing;
  }

  protected stopEditing(): void {
    this.#editing = false;
  }

  /** By name, which after the actor's type also names each line's roll table. */
  #lines(): Record<string, Line> {
    const field = (path: string, text: string): Line => ({ text, write: (next) => editField(this.actor, path, next) });
    return {
      name: field("name", this.actor.name),
      about: field("system.description", this.actor.system.description ?? ""),
      ...this.traitLines(),
    };
  }

  async #inspire(names: string[]): Promise<void> {
    const lines = this.#lines();
    for (const name of names) {
      const table = this.actor.type + name.replace(/^./, (initial) => initial.toUpperCase());
      await lines[name]?.write(await inspire(this.look, table, lines[name].text));
    }
  }

  /** Fills the blanks, and keeps what the player wrote. With none left, it starts afresh after asking. */
  async #inspireAll(): Promise<void> {
    const lines = this.#lines();
    const { name, type } = this.actor;
    const blank = Object.keys(lines).filter((line) => !lines[line]?.text);
    // Foundry names a new actor after its type, with a number if need be.
    const stem = name.replace(/ \(\d+\)$/, "");
    const isUnnamed = sameName(stem, type) || stem === game.i18n.localize(`TYPES.Actor.${type}`);
    if (blank.length) await this.#inspire(isUnnamed ? ["name", ...blank] : blank);
    else if (await confirm("Sheet.inspireAll", t("Sheet.replaceAll", { name })))
      await this.#inspire(Object.keys(lines));
  }

  protected override view(): object {
    return { ...super.view(), editing: this.editing, isCharacter: true };
  }

  protected override controls(): Controls {
    return {
      ...super.controls(),
      edit: () => (this.#editing = !this.editing),
      line: ({ id, value }) => this.#lines()[id]?.write(value),
      inspire: ({ id }) => this.#inspire([id]),
      inspireAll: () => this.#inspireAll(),
    };
  }
}
