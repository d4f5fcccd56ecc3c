import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { versionOf } from "../../foundry/data/documents.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { optionalLine, requiredLine, sameName } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";
import { changeOfState, listAssets, type Asset, type AssetState } from "../rules/assets.ts";
import { nextPosition } from "../rules/order.ts";
import { Guard } from "./guard.ts";
import { asGM, inPlay } from "./queue.ts";

const assetOf = (story: Story, id: string): Asset | undefined =>
  listAssets(story.system.assets).find((asset) => asset.id === id);

/** A click on an asset is meant for the state that it had then. */
const guardFor = (story: Story, id: string): Guard => new Guard(() => assetOf(story, id)?.state ?? null);

/** Adds an asset that only the GM knows of, unless one of that name is waiting already. Resolves to its id. */
export function prepareAsset(story: Story, text: string, isInPlay = false): Promise<string> {
  return asGM(story, async () => {
    const name = requiredLine(text);
    const assets = listAssets(story.system.assets);
    const waiting = assets.find((asset) => asset.state === "prepared" && sameName(asset.name, name));
    if (waiting) return waiting.id;
    const sort = nextPosition(assets.map((asset) => asset.sort));
    // Two GMs who add the same asset at once write the same record.
    const id = derivedId(name, sort);
    const system = { assets: { [id]: { name, note: "", sort, state: "prepared" } } };
    // A story's text leaves out what was added in play.
    await updateDocument(story, { system, flags: { [SYSTEM]: { addedInPlay: { [id]: isInPlay } } } });
    return id;
  });
}

export function rewordAsset(story: Story, id: string, field: "name" | "note", text: string): Promise<void> {
  return asGM(story, async () => {
    const line = field === "name" ? requiredLine(text) : optionalLine(text);
    // Written after a removal, it would bring the asset back.
    await new Guard(() => id in story.system.assets, true).save(story, { assets: { [id]: { [field]: line } } });
  });
}

/** An asset that the party has had is part of the story, so it must be taken back before it can be removed. */
export function removeAsset(story: Story, id: string): Promise<void> {
  return asGM(story, async () => {
    const asset = assetOf(story, id);
    if (asset && asset.state !== "prepared") refuse("assetInStory", { name: asset.name });
    if (asset) await guardFor(story, id).save(story, { assets: deleteKeys([id]) });
  });
}

/** Gains or spends an asset, or undoes that, in sight of everyone. */
export function setAssetState(story: Story, id: string, state: AssetState): Promise<void> {
  // The state is read now, because it can change while this click waits in the queue.
  const guard = guardFor(story, id);
  return inPlay(story, async () => {
    const asset = assetOf(story, id);
    const change = asset && changeOfState(asset, state, story.system.latestStep?.id ?? "");
    if (!change) return;
    await saveAndAnnounce(
      () => guard.save(story, { assets: { [id]: change.changes } }),
      hasValue(story, `assets.${id}.state`, state),
      noticeMessage(story.system.gameId, noticeText(change.event, { name: asset.name }), [id, ...versionOf(story)]),
    );
  });
}

/** What was gained or spent in a step that is being put back still happened, and is told with the step before. */
export async function moveAssetEventsBack(story: Story, step: Step, guard: Guard): Promise<void> {
  const earlierId = story.system.playedSteps.findLast((other) => other !== step)?.id ?? "";
  for (const { id, gainedIn, spentIn } of listAssets(story.system.assets)) {
    const changes = {
      ...(gainedIn === step.id && { gainedIn: earlierId }),
      ...(spentIn === step.id && { spentIn: earlierId }),
    };
    if (Object.keys(changes).length) await guard.save(story, { assets: { [id]: changes } });
  }
}

export async function gainNewAsset(story: Story, name: string): Promise<void> {
  await setAssetState(story, await prepareAsset(story, name, story.system.hasBeenPlayed), "held");
}
