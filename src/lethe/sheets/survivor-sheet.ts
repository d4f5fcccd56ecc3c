import { CharacterSheet, type Line } from "../../foundry/character-sheet.ts";
import type { Controls } from "../../foundry/controls.ts";
import { idOf, isItem } from "../../foundry/model.ts";
import type { Look } from "../../foundry/system.ts";
import { frame, partsOf } from "../../foundry/window.ts";
import { refuse } from "../../rules/refusal.ts";
import { openPrompts } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { requireAble, suggest } from "../operations/asking.ts";
import { receiveTrait, writeTrait } from "../operations/creation.ts";
import { TRAIT_KINDS } from "../rules/pool.ts";
import { Intent } from "./intent.ts";
import { survivorControls, survivorView } from "./survivor-view.ts";

export class SurvivorSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = frame(520, 680);

  static override PARTS = partsOf("lethe/survivor");

  #begun: Intent | undefined;

  get #survivor(): Survivor {
    // The sheet is registered for this type only.
    return this.actor as Survivor;
  }

  get #intent(): Intent | undefined {
    const { lost, owed } = this.#survivor.system.memory;
    return this.#begun?.isOver || lost || owed.length ? undefined : this.#begun;
  }

  protected override get look(): Look {
    return "lethe";
  }

  protected override traitLines(): Record<string, Line> {
    const survivor = this.#survivor;
    const lines = TRAIT_KINDS.map((kind): [string, Line] => [
      kind,
      { text: survivor.system.traitOfKind(kind)?.name ?? "", write: (text) => writeTrait(survivor, kind, text) },
    ]);
    return Object.fromEntries(lines);
  }

  protected override details(): object {
    const survivor = this.#survivor;
    return {
      ...survivorView(survivor),
      notes: survivor.system.notes,
      lines: TRAIT_KINDS.map((kind) => {
        const trait = survivor.system.traitOfKind(kind);
        return { line: kind, id: trait?.id, name: trait?.name };
      }),
      intent: this.#intent?.view(),
    };
  }

  protected override async receive(dropped: Actor.Implementation | Item.Implementation): Promise<void> {
    if (!isItem(dropped, "threat")) return receiveTrait(this.#survivor, dropped);
    const asked = openPrompts(this.#survivor).at(-1);
    if (asked) await suggest(idOf(asked), dropped.name, true);
    else await this.begin().then(() => this.#intent?.addThreat(dropped.name));
  }

  /** Begins an action, or carries on with the one begun: with a trait, or in answer to a prompt. */
  async begin({ trait = "", prompt = "" } = {}): Promise<void> {
    const survivor = this.#survivor;
    requireAble(survivor);
    if (survivor.system.memory.forgotten.has(trait))
      refuse("forgotten", { name: survivor.items.get(trait)?.name ?? "" });
    // A trait joins the question that is waiting, if there is one.
    const asked = openPrompts(survivor).findLast(({ id }) => (prompt ? id === prompt : trait));
    const current = !prompt || this.#intent?.answers(prompt) ? this.#intent : undefined;
    this.#begun = current ?? new Intent(survivor, asked?.id ?? "", asked?.system.attempt);
    if (trait) this.#begun.use(trait);
    this.stopEditing();
    await this.present();
  }

  protected override controls(): Controls {
    return {
      ...super.controls(),
      ...survivorControls(this.#survivor),
      ...this.#intent?.controls(),
      begin: ({ id }) => this.begin({ trait: id }),
      answer: ({ id }) => this.begin({ prompt: id }),
      abandon: () => (this.#begun = undefined),
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#begun = undefined;
  }
}

export async function beginAction(survivor: Survivor, how?: { trait?: string; prompt?: string }): Promise<void> {
  const { sheet } = survivor;
  await (sheet instanceof SurvivorSheet ? sheet.begin(how) : refuse("otherSheet", { name: survivor.name }));
}
