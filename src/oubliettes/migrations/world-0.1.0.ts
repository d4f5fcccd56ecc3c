// Saves what 0.1.0 left to be worked out from the rest of the world.
import { actorsOf, isActor, isItem } from "../../foundry/data/documents.ts";
import type { Source } from "../../foundry/migrations/migrate-source.ts";
import type { WorldMigration } from "../../foundry/migrations/migrate-world.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId } from "../../rules/records.ts";
import { nextOpeningOrder } from "../../story/operations/lifecycle.ts";
import type { Campaign } from "../models/campaign.ts";
import { detachScene } from "../models/copies.ts";
import { losingWounds } from "../models/defeat.ts";
import { completeLog } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { openWounds } from "../models/traits.ts";
import { allPlayedScenes, isLatestScene } from "../models/world.ts";
import { OLD_PLAYED_ON } from "./source-0.1.0.ts";

/**
 * In 0.1.0 a duplicated campaign shared its runs with the original. The campaign in play keeps them, or else the
 * oldest.
 */
function isCopy(campaign: Campaign): boolean {
  const runs = new Set(campaign.system.playedSteps.map(({ system }) => system.run));
  const sharing = actorsOf("campaign").filter((other) =>
    other.system.playedSteps.some(({ system }) => runs.has(system.run)),
  );
  const [oldest] = sharing.toSorted((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
  return runs.size > 0 && campaign !== (sharing.find(wasInPlay) ?? oldest);
}

const wasInPlay = ({ id }: Campaign): boolean => id === game.settings.get(SYSTEM, "campaign");

function migrateScene(scene: StoryScene, campaign: Campaign): Source {
  const { status, run } = scene.system;
  const source: Source = scene.system.toObject();
  if (status === "prepared") return source;
  const isShared = allPlayedScenes().some((other) => other !== scene && other.system.run === run);
  if (isShared && isCopy(campaign)) return { ...source, ...detachScene(scene) };
  const openingOrder = wasInPlay(campaign) && isLatestScene(scene) ? { openingOrder: nextOpeningOrder(campaign) } : {};
  return { ...source, ...openingOrder, log: completeLog(scene) };
}

function migrateCampaign(campaign: Campaign): Source {
  const { ending, endedAfter, sceneNumber, playedOnDespite } = campaign.system;
  const wounds = campaign.system.characters.flatMap((delver) => openWounds(delver).map(({ uuid }) => uuid));
  const hasPlayedOn = playedOnDespite.includes(OLD_PLAYED_ON + derivedId(campaign.uuid, ...wounds.sort()));
  return {
    ...campaign.system.toObject(),
    endedAfter: ending ? (endedAfter ?? sceneNumber) : null,
    playedOnDespite: hasPlayedOn
      ? losingWounds(campaign).map(({ key }) => key)
      : playedOnDespite.filter((key) => !key.startsWith(OLD_PLAYED_ON)),
  };
}

/** Only campaigns and their scenes are saved. Players do not write those, so no write of theirs can be overwritten. */
export const SCENE_LOGS: WorldMigration = {
  id: "oubliettes-scene-logs",
  migrate(document) {
    if (isActor(document, "campaign")) return migrateCampaign(document);
    return isItem(document, "scene") && isActor(document.parent, "campaign")
      ? migrateScene(document, document.parent)
      : null;
  },
};
