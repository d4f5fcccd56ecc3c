import { CharacterSheet, type Line } from "../../foundry/character-sheet.ts";
import type { Controls } from "../../foundry/controls.ts";
import { inspire } from "../../foundry/inspiration.ts";
import { isItem } from "../../foundry/model.ts";
import type { Look } from "../../foundry/system.ts";
import { frame, partsOf } from "../../foundry/window.ts";
import { optionalLine, toggled } from "../../rules/input.ts";
import { activeCampaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { owingScene } from "../models/play.ts";
import { addTrait, itemIn, receiveItem, SLOTS, writeSlot } from "../operations/creation.ts";
import { rollTrial, type Trial } from "../operations/trials.ts";
import { giveUpBonus, heal, takeScar, volunteer } from "../operations/wounds.ts";
import { countDescription } from "../rules/description.ts";
import { linesView, standingView, trialView, woundsView } from "./delver-view.ts";
import { openTracker } from "./open-tracker.ts";

export class DelverSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = frame(540, 660);

  static override PARTS = partsOf("oubliettes/delver");

  /** What is ticked for the next roll. It is this user's alone until they roll. */
  #trial: Trial = {};

  /** Goes up when the line on what is attempted is used, which gives the next roll an empty one. */
  #attempts = 0;

  /** The description as it is being typed. */
  #typed: string | undefined;

  #isWounding = false;

  #scarIdea = "";

  get #delver(): Delver {
    // The sheet is registered for this type only.
    return this.actor as Delver;
  }

  protected override get look(): Look {
    return "oubliettes";
  }

  protected override traitLines(): Record<string, Line> {
    const lines = SLOTS.map((slot): [string, Line] => [
      slot,
      { text: itemIn(this.#delver, slot)?.name ?? "", write: (text) => writeSlot(this.#delver, slot, text) },
    ]);
    return Object.fromEntries(lines);
  }

  protected override details(): object {
    const delver = this.#delver;
    const { edge, hindrance, attempt } = this.#trial;
    return {
      notes: delver.system.notes,
      count: countDescription(this.#typed ?? delver.system.description),
      ...trialView(delver, this.#trial),
      ...linesView(delver),
      ...standingView(delver),
      wounds: woundsView(delver, this.editing),
      edge,
      hindrance,
      attempt,
      attempts: this.#attempts,
      isWounding: this.#isWounding,
      scarIdea: this.#scarIdea,
    };
  }

  protected override receive(dropped: Actor.Implementation | Item.Implementation): Promise<void> {
    return receiveItem(this.#delver, dropped);
  }

  #clear(): void {
    if (this.#trial.attempt) this.#attempts++;
    this.#trial = {};
  }

  async #roll(trait: string): Promise<void> {
    const usable = this.#delver.system.traits.filter(({ id, barred }) => !barred && this.#trial.using?.includes(id));
    const trial = { ...this.#trial, using: [...usable.map(({ id }) => id), ...(trait ? [trait] : [])] };
    // A line that is too long is refused while it is still there to shorten.
    optionalLine(trial.attempt);
    this.#clear();
    await rollTrial(this.#delver, trial);
  }

  async #wound(taking: Promise<void>): Promise<void> {
    await taking;
    this.#isWounding = false;
    this.#scarIdea = "";
  }

  protected override controls(): Controls {
    const delver = this.#delver;
    const trial = this.#trial;
    const base = super.controls();
    return {
      ...base,
      roll: ({ id }) => this.#roll(id),
      tick: ({ id }) => (trial.using = toggled(trial.using ?? [], id)),
      edge: () => (trial.edge = !trial.edge),
      hindrance: () => (trial.hindrance = !trial.hindrance),
      attempt: ({ value }) => (trial.attempt = value),
      clear: () => this.#clear(),
      typing: ({ value }) => (this.#typed = value),
      field: async (use) => {
        await base.field?.(use);
        this.#typed = undefined;
      },
      addBonus: ({ value }) => addTrait(delver, "bonus", value),
      addFlaw: ({ value }) => addTrait(delver, "flaw", value),
      addGoal: ({ value }) => addTrait(delver, "goal", value),
      tracker: openTracker,
      volunteer: () => {
        const scene = activeCampaign()?.system.latest;
        return scene && volunteer(scene, delver);
      },
      wounding: () => (this.#isWounding = !this.#isWounding),
      giveUp: ({ id }) => this.#wound(giveUpBonus(delver, id, owingScene(delver))),
      scar: ({ value }) => this.#wound(takeScar(delver, value, owingScene(delver))),
      scarIdea: async () => (this.#scarIdea = await inspire("oubliettes", "delverScar", this.#scarIdea)),
      heal: ({ id, value }) => {
        const wound = delver.items.get(id);
        return isItem(wound, "wound") && heal(wound, value === "healed");
      },
    };
  }
}
