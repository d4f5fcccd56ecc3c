import { idOf, isActor, itemsOf } from "../../foundry/data/documents.ts";
import { boolean, html, keyed, number, schema, string, type Fields } from "../../foundry/data/fields.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { withIds } from "../../rules/records.ts";
import { CharacterModel } from "../../story/models/character.ts";
import { DELVER_MIGRATIONS } from "../migrations/source-0.1.0.ts";
import { UNIQUE_ITEM_IDS } from "../migrations/source-0.2.0.ts";
import { beforeDelverRemoval } from "../operations/removal.ts";
import type { SceneAction } from "../rules/tally.ts";
import { detachDelver, reattachDelver } from "./copies.ts";
import { actionFields, casualAttemptFields, type CasualAttempt } from "./fields.ts";
import type { WoundItem } from "./items.ts";
import { scenesOwingWound } from "./wound-assignment.ts";

export type Delver = Actor.OfType<"delver">;

export type ActionRecord = Omit<SceneAction, "id"> & { run: string };

interface DelverData {
  description: string;
  notes: string;
  /** See foundry/migrations/plain-text.ts. */
  savedAsHtml: { notes: boolean };
  /** By action id. For a roll, that is also the id of its chat message. */
  actions: Record<string, ActionRecord>;
  /** By the id of the roll's chat message. */
  casualAttempts: Record<string, CasualAttempt & { run: string }>;
  /** The last failed scene for whose wounds this delver volunteered, and the order of that claim. */
  volunteered: { outcomeId: string; order: number };
}

export class DelverModel extends CharacterModel<DelverData> {
  static override MIGRATIONS = DELVER_MIGRATIONS;

  static override ACTOR_MIGRATIONS = [UNIQUE_ITEM_IDS];

  static override defineSchema(): Fields<DelverData> {
    return {
      description: string(),
      notes: html(),
      savedAsHtml: schema({ notes: boolean(true) }),
      actions: keyed(schema<ActionRecord>({ ...actionFields(), run: string() })),
      casualAttempts: keyed(schema({ ...casualAttemptFields(), run: string() })),
      volunteered: schema({ outcomeId: string(), order: number() }),
    };
  }

  get wounds(): WoundItem[] {
    return itemsOf(this.parent, "wound");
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

  rewardsFrom(run: string): Item.OfType<"bonus">[] {
    return itemsOf(this.parent, "bonus").filter(({ system }) => system.run === run);
  }

  /** Checks each record's delver id, because a copy that 0.1.0 made still holds the original's records. */
  actionsIn(run: string): SceneAction[] {
    const inRun = Object.entries(this.actions).filter(([, action]) => action.run === run);
    return inRun.map(([id, action]) => ({ ...action, id })).filter(({ delver }) => delver === this.parent.id);
  }

  /** What the delver has from each scene, by its run: their actions, the wound, and any reward. */
  override partsOnCards(): Record<string, unknown> {
    const parts: Record<string, unknown[]> = {};
    const add = (run: string, value: unknown): unknown => (parts[run] ??= []).push(value);
    for (const action of [...withIds(this.actions), ...withIds(this.casualAttempts)]) add(action.run, action);
    for (const wound of this.wounds) add(idOf(wound), [wound.name, wound.system]);
    for (const bonus of itemsOf(this.parent, "bonus")) add(bonus.system.run, [bonus.name, bonus.system]);
    return parts;
  }

  override get hasBeenPlayed(): boolean {
    const hasReward = itemsOf(this.parent, "bonus").some(({ system }) => system.run);
    const hasGoalStep = itemsOf(this.parent, "goal").some(({ system }) => system.progress);
    return hasReward || hasGoalStep || this.wounds.length > 0 || Object.keys(this.actions).length > 0;
  }

  /** A wound that is owed is stored on its scene, so no copy can have it. Whoever exports the delver is told. */
  override detachCopy(source: ActorSource): void {
    const { parent } = this;
    if (!isActor(parent, "delver")) return;
    detachDelver(parent, source);
    for (const { name: scene } of scenesOwingWound(parent))
      notify("warn", localize("Wound.notCopied", { name: parent.name, scene }), { permanent: true });
  }

  override keepThroughImport(source: ActorSource): void {
    if (isActor(this.parent, "delver")) reattachDelver(this.parent, source);
  }

  override async beforeRemoval(): Promise<void> {
    await beforeDelverRemoval(this.parent);
  }
}
