import { keyed, number, text, type Fields } from "../../foundry/fields.ts";
import { idOf, isActor, isItem, itemsOf, ActorModel } from "../../foundry/model.ts";
import { setting } from "../../foundry/settings.ts";
import type { Delver } from "./delver.ts";
import type { StoryScene } from "./scene.ts";

export type Campaign = Actor.OfType<"campaign">;

interface CampaignData {
  description: string;
  /** Seat numbers by delver id. */
  party: Record<string, number>;
  /** The id of the latest scene to open. It is open until it has ended. */
  current: string;
  /** "victory" or "defeat", once the GM says so. */
  ending: string;
  /** The wounds in spite of which the GM chose to play on. */
  playedOn: string;
}

export class CampaignModel extends ActorModel<CampaignData> {
  /** Sorted once for each change to the campaign, so that a roll costs the same however long it has run. */
  declare played: StoryScene[];
  declare prepared: StoryScene[];

  static override defineSchema(): Fields<CampaignData> {
    return { description: text(), party: keyed(number()), current: text(), ending: text(), playedOn: text() };
  }

  override prepareDerivedData(): void {
    const scenes = itemsOf(this.parent, "scene").sort((a, b) => a.sort - b.sort || (idOf(a) < idOf(b) ? -1 : 1));
    const isPlayed = (scene: StoryScene): boolean => scene.system.ended > 0 || scene.id === this.current;
    this.played = scenes.filter(isPlayed).sort((a, b) => a.system.number - b.system.number);
    this.prepared = scenes.filter((scene) => !isPlayed(scene));
  }

  get latest(): StoryScene | undefined {
    const scene = this.parent.items.get(this.current);
    return isItem(scene, "scene") ? scene : undefined;
  }

  get open(): StoryScene | undefined {
    return this.latest?.system.ended ? undefined : this.latest;
  }

  get delvers(): Delver[] {
    return this.seated(Object.keys(this.party));
  }

  /** Those of these delvers who still exist, in seating order. */
  seated(ids: readonly string[]): Delver[] {
    const seat = (id: string): number => this.party[id] ?? Number.MAX_SAFE_INTEGER;
    return ids.toSorted((a, b) => seat(a) - seat(b) || (a < b ? -1 : 1)).flatMap((id) => delverById(id) ?? []);
  }

  /** Players follow the tracker, so they must be able to see it. */
  protected override defaults(supplied: Actor.CreateData): object {
    const level = Math.max(supplied.ownership?.default ?? 0, CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
    return { ...super.defaults(supplied), ownership: { default: level } };
  }
}

export function delverById(id: string): Delver | undefined {
  const actor = game.actors.get(id);
  return isActor(actor, "delver") ? actor : undefined;
}

export function activeCampaign(): Campaign | undefined {
  const actor = game.actors.get(setting("campaign"));
  return isActor(actor, "campaign") ? actor : undefined;
}

export function campaignOf(scene: StoryScene): Campaign | undefined {
  const { parent } = scene;
  return isActor(parent, "campaign") ? parent : undefined;
}
