import { idOf, isActor, itemById, itemsOf } from "../../foundry/data/documents.ts";
import { keyed, number, string, union, type Fields } from "../../foundry/data/fields.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { delverById, type Delver } from "./delver.ts";
import type { StoryScene } from "./scene.ts";

export type Campaign = Actor.OfType<"campaign">;

/** Blank until the GM declares the campaign over. */
export type CampaignEnding = "victory" | "defeat" | "";

interface CampaignData {
  description: string;
  /** Seat numbers by delver id. */
  party: Record<string, number>;
  /** The id of the scene that was opened last. */
  current: string;
  ending: CampaignEnding;
  /** The `defeatKey` of the wounds in spite of which the GM chose to play on. */
  playedOn: string;
}

export class CampaignModel extends ActorModel<CampaignData> {
  /** These are sorted once for each change to the campaign, so that a roll costs the same however long it has run. */
  declare playedScenes: StoryScene[];
  declare preparedScenes: StoryScene[];

  static override defineSchema(): Fields<CampaignData> {
    return { description: string(), party: keyed(number()), current: string(), ending: union(""), playedOn: string() };
  }

  override prepareDerivedData(): void {
    const scenes = itemsOf(this.parent, "scene").sort((a, b) => a.sort - b.sort || (idOf(a) < idOf(b) ? -1 : 1));
    const isPlayed = (scene: StoryScene): boolean => scene.system.ended > 0 || scene.id === this.current;
    this.playedScenes = scenes.filter(isPlayed).sort((a, b) => a.system.number - b.system.number);
    this.preparedScenes = scenes.filter((scene) => !isPlayed(scene));
  }

  get latestScene(): StoryScene | undefined {
    return itemById(this.parent, "scene", this.current);
  }

  get openScene(): StoryScene | undefined {
    return this.latestScene?.system.ended ? undefined : this.latestScene;
  }

  get delvers(): Delver[] {
    return this.inSeatingOrder(Object.keys(this.party));
  }

  /** Gives the delvers with these ids who still exist. Those without a seat come last. */
  inSeatingOrder(ids: readonly string[]): Delver[] {
    const seat = (id: string): number => this.party[id] ?? Number.MAX_SAFE_INTEGER;
    return ids.toSorted((a, b) => seat(a) - seat(b) || (a < b ? -1 : 1)).flatMap((id) => delverById(id) ?? []);
  }

  /** Players follow the tracker, so they must be able to see the campaign. */
  protected override defaults(supplied: Actor.CreateData): Actor.UpdateData {
    const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return {
      ...super.defaults(supplied),
      ownership: { default: supplied.ownership?.default === OWNER ? OWNER : OBSERVER },
    };
  }
}

export function activeCampaign(): Campaign | undefined {
  const actor = game.actors.get(game.settings.get(SYSTEM, "campaign"));
  return isActor(actor, "campaign") ? actor : undefined;
}

export function campaignOf(scene: StoryScene): Campaign | undefined {
  const { parent } = scene;
  return isActor(parent, "campaign") ? parent : undefined;
}

/** Whether this user gets the GM's controls for the campaign. */
export const canManage = (campaign: Campaign): boolean => game.user.isGM && canPlay(campaign);
