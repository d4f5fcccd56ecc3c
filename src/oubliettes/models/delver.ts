import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, idOf, isActor, itemsOf } from "../../foundry/data/documents.ts";
import { keyed, number, schema, string, type Fields } from "../../foundry/data/fields.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import { SYSTEM } from "../../foundry/system.ts";
import type { Named } from "../../rules/input.ts";
import { withIds } from "../../rules/records.ts";
import type { SceneAction } from "../rules/tally.ts";
import { isOpen, isScar, isSuspended, woundCount } from "../rules/wounds.ts";
import { actionFields } from "./action-fields.ts";
import type { BonusKind, WoundItem } from "./items.ts";

export type Delver = Actor.OfType<"delver">;

export type ActionRecord = Omit<SceneAction, "id"> & { run: string };

interface DelverData {
  description: string;
  notes: string;
  /** By action id. For a roll, that is also the id of its chat message. */
  actions: Record<string, ActionRecord>;
  /** The `outcomeId` of the last failed scene for whose wounds this delver volunteered, and when they did. */
  volunteered: { ending: string; time: number };
}

/** A bonus, flaw or scar: something that can be used in a trial. */
export interface Trait extends Named {
  kind: BonusKind | "flaw" | "scar";
  helps: boolean;
  /** Why it cannot be rolled, as the key of a refusal. It is null if it can. */
  unusable: "suspended" | "onlyNote" | null;
}

export class DelverModel extends ActorModel<DelverData> {
  static override defineSchema(): Fields<DelverData> {
    return {
      description: string(),
      notes: string(),
      actions: keyed(schema<ActionRecord>({ ...actionFields(), run: string() })),
      volunteered: schema({ ending: string(), time: number() }),
    };
  }

  get wounds(): WoundItem[] {
    return itemsOf(this.parent, "wound");
  }

  /** A scar still counts as open while the dice that shed it are moving. */
  get openWounds(): WoundItem[] {
    return this.wounds.filter(({ system }) => isOpen(system) || isAnimating(system.clearedBy));
  }

  get woundCount(): number {
    const wounds = this.openWounds.map(({ system }) => system);
    return woundCount(wounds, game.settings.get(SYSTEM, "scarsAreWounds"));
  }

  /** The first goal that is not achieved or, if all are, the last. */
  get goal(): Item.OfType<"goal"> | undefined {
    const goals = itemsOf(this.parent, "goal");
    return goals.find(({ system }) => !system.achieved) ?? goals.at(-1);
  }

  /** Gives the goal that advanced in a scene, even if it has since been achieved. */
  goalAdvancedIn(run: string): Item.OfType<"goal"> | undefined {
    return itemsOf(this.parent, "goal").find(({ system }) => system.steps[run]);
  }

  get traits(): Trait[] {
    const wounds = this.wounds.map(({ system }) => system);
    const bonuses = itemsOf(this.parent, "bonus").map((item): Trait => {
      const { kind, grantsDie } = item.system;
      const unusable = isSuspended(idOf(item), wounds) ? "suspended" : grantsDie ? null : "onlyNote";
      return { ...idAndName(item), kind, helps: true, unusable };
    });
    const hindering = (item: Item.Implementation, kind: "flaw" | "scar"): Trait => ({
      ...idAndName(item),
      kind,
      helps: false,
      unusable: null,
    });
    return [
      ...bonuses,
      ...itemsOf(this.parent, "flaw").map((item) => hindering(item, "flaw")),
      ...this.openWounds.filter(({ system }) => isScar(system)).map((item) => hindering(item, "scar")),
    ];
  }

  /** A copy of a delver holds the original's records too, so the id in each is checked. */
  actionsIn(run: string): SceneAction[] {
    return withIds(this.actions).filter((action) => action.run === run && action.delver === this.parent.id);
  }
}

export function delverById(id: string): Delver | undefined {
  const actor = game.actors.get(id);
  return isActor(actor, "delver") ? actor : undefined;
}

/** False for a delver in a compendium, and for an unlinked token's copy, which has the id of the world's delver. */
export const isWorldDelver = (delver: Delver): boolean => delver === delverById(idOf(delver));
