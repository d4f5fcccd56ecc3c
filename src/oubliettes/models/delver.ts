import { tumbling } from "../../foundry/dice.ts";
import { group, keyed, number, text, type Fields } from "../../foundry/fields.ts";
import { ActorModel, idOf, itemsOf } from "../../foundry/model.ts";
import { setting } from "../../foundry/settings.ts";
import { withIds } from "../../rules/records.ts";
import type { Action } from "../rules/tally.ts";
import { isOpen, isScar, isSuspended, woundCount } from "../rules/wounds.ts";
import { actionFields } from "./action-fields.ts";

export type Delver = Actor.OfType<"delver">;

export type ActionRecord = Omit<Action, "id"> & { run: string };

interface DelverData {
  description: string;
  notes: string;
  /** By action id, which for a roll is also the id of its card. */
  actions: Record<string, ActionRecord>;
  /** The last failed scene for whose wounds this delver stepped forward. */
  volunteered: { ending: string; time: number };
}

/** Something that can be brought to a trial. */
export interface Trait {
  id: string;
  name: string;
  /** A bonus's kind, "flaw" or "scar". */
  kind: string;
  helps: boolean;
  /** Why it cannot be rolled, as the cause of a refusal; blank if it can. */
  barred: string;
}

export class DelverModel extends ActorModel<DelverData> {
  static override defineSchema(): Fields<DelverData> {
    return {
      description: text(),
      notes: text(),
      actions: keyed(group<ActionRecord>({ ...actionFields(), run: text() })),
      volunteered: group({ ending: text(), time: number() }),
    };
  }

  get wounds(): Item.OfType<"wound">[] {
    return itemsOf(this.parent, "wound");
  }

  /** A scar stays until the dice that shed it have stopped. */
  get openWounds(): Item.OfType<"wound">[] {
    return this.wounds.filter(({ system }) => isOpen(system) || tumbling.has(system.clearedBy));
  }

  get woundCount(): number {
    const open = this.openWounds.map(({ system: { bonus } }) => ({ bonus, healed: false, clearedBy: "" }));
    return woundCount(open, setting("scarsAreWounds"));
  }

  /** The goal in pursuit or, when all are achieved, the last. */
  get goal(): Item.OfType<"goal"> | undefined {
    const goals = itemsOf(this.parent, "goal");
    return goals.find(({ system }) => !system.achieved) ?? goals.at(-1);
  }

  /** It may be one that has since been achieved. */
  goalAdvancedIn(run: string): Item.OfType<"goal"> | undefined {
    return itemsOf(this.parent, "goal").find(({ system }) => system.steps[run]);
  }

  get traits(): Trait[] {
    const wounds = this.wounds.map(({ system }) => system);
    const trait = (item: Item.Implementation, kind: string, helps: boolean, barred = ""): Trait => ({
      id: idOf(item),
      name: item.name,
      kind,
      helps,
      barred,
    });
    const bonus = (item: Item.OfType<"bonus">): Trait => {
      const barred = isSuspended(idOf(item), wounds) ? "suspended" : item.system.grantsDie ? "" : "onlyNote";
      return trait(item, item.system.kind, true, barred);
    };
    return [
      ...itemsOf(this.parent, "bonus").map(bonus),
      ...itemsOf(this.parent, "flaw").map((item) => trait(item, "flaw", false)),
      ...this.openWounds.filter(({ system }) => isScar(system)).map((item) => trait(item, "scar", false)),
    ];
  }

  /** A copy of a delver carries the original's records, which are not its own. */
  actionsIn(run: string): Action[] {
    return withIds(this.actions).filter((action) => action.run === run && action.delver === this.parent.id);
  }
}
