// Ending a scene or the campaign, and taking that back.
import { without } from "../../foundry/generations.ts";
import { emit } from "../../foundry/hooks.ts";
import { actorsOf, idOf, itemsOf } from "../../foundry/model.ts";
import { announce, notice } from "../../foundry/post.ts";
import { requireGM } from "../../foundry/refusals.ts";
import { saveSetting } from "../../foundry/settings.ts";
import { inTurn, remove } from "../../foundry/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import type { OutcomeData } from "../cards/outcome-card.ts";
import { activeCampaign, type Campaign } from "../models/campaign.ts";
import { doomOf, isLatest, playOf, woundFrom } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";
import { settleAllScars } from "./scars.ts";
import { recordAftermath } from "./scenes.ts";

export interface Ending {
  outcome: Outcome | null;
  wounds: number;
}

export async function endScene(scene = activeCampaign()?.system.open): Promise<Ending> {
  requireGM();
  if (!scene) return refuse("noScene");
  return inTurn(scene.parent?.uuid ?? "", async () => {
    if (!scene.system.ended) {
      const { party, records } = playOf(scene);
      // A GM may have named somebody while another was reopening the scene.
      const wounded = without(Object.keys(scene.system.wounded));
      await scene.system.save({ ended: Date.now(), frozen: { party, actions: records }, wounded });
    }
    const { party, result } = playOf(scene);
    const { ending } = scene.system;
    const verdict = { outcome: result?.outcome ?? null, wounds: result?.wounds ?? 0 };
    const card: OutcomeData = {
      scene: scene.uuid,
      ending,
      name: scene.name,
      players: result ? party.length : 0,
      successes: result?.successes ?? 0,
    };
    const [isFirst] = await Promise.all([announce("outcome", ending, card), settleAllScars(scene)]);
    if (isFirst) emit("sceneEnd", scene, verdict);
    return verdict;
  });
}

async function takeBackAftermath(scene: StoryScene): Promise<void> {
  const fromScene = actorsOf("delver").flatMap((delver) => [
    woundFrom(scene, delver) ?? [],
    itemsOf(delver, "bonus").filter(({ system }) => system.run === scene.system.run),
  ]);
  await Promise.all(fromScene.flat().map(remove));
}

export function reopenScene(campaign: Campaign): Promise<void> {
  return inTurn(campaign.uuid, async () => {
    requireGM();
    const scene = campaign.system.latest;
    if (!scene?.system.ended) return;
    const elsewhere = activeCampaign()?.system.open;
    if (elsewhere) refuse("sceneOpen", { name: elsewhere.name });
    const { ended, ending, reopened, wounded, rewards } = scene.system;
    // Before, so that a reload in between leaves one more click; after, for a wound that was on its way.
    await takeBackAftermath(scene);
    const cleared = { wounded: without(Object.keys(wounded)), rewards: without(Object.keys(rewards)) };
    await Promise.all([
      scene.system.save({ ended: 0, reopened: reopened + 1, ...cleared }),
      campaign.system.save({ ending: "" }),
      saveSetting("campaign", idOf(campaign)),
    ]);
    // Another GM may have started the next scene meanwhile.
    if (!isLatest(scene)) return scene.system.save({ ended });
    await takeBackAftermath(scene);
    await Promise.all([settleAllScars(scene), notice("oubliettes", "reopened", { name: scene.name }, [ending])]);
  });
}

/** Ends the campaign, or with a blank ending carries on with it, whatever the party's wounds. */
export function endCampaign(campaign: Campaign, ending: "victory" | "defeat" | ""): Promise<void> {
  return inTurn(campaign.uuid, async () => {
    requireGM();
    const { open, ending: before, playedOn: doomBefore } = campaign.system;
    if (open && ending) refuse("sceneOpen", { name: open.name });
    const playedOn = ending ? doomBefore : doomOf(campaign);
    if (ending === before && playedOn === doomBefore) return;
    const cause = [campaign.uuid, campaign._stats.modifiedTime];
    await Promise.all([recordAftermath(campaign), campaign.system.save({ ending, playedOn })]);
    await notice("oubliettes", ending || "playOn", { name: campaign.name }, cause);
  });
}
