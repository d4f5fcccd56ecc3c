import { noticeMessage, noticeText, postOnce } from "../../foundry/chat/post.ts";
import { idOf, isItem } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { createItem, deleteDocument, type NewItem } from "../../foundry/data/writes.ts";
import { requiredLine } from "../../rules/input.ts";
import { derivedId, timeAfter } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { defeatKey, sceneOwingWound, woundAssignment, woundFrom } from "../models/aftermath.ts";
import { activeCampaign } from "../models/campaign.ts";
import { delverById, type Delver } from "../models/delver.ts";
import type { WoundItem } from "../models/items.ts";
import { isLatestScene } from "../models/scene-state.ts";
import type { StoryScene, WoundRecord } from "../models/scene.ts";
import { drawLots, isScar } from "../rules/wounds.ts";

/** Gives the time for a new claim on a wound, which is later than every claim so far. */
function claimTime(scene: StoryScene): number {
  const { wounds, bearers, candidates } = woundAssignment(scene);
  if (!isLatestScene(scene) || bearers.length >= wounds) refuse("noWoundFree");
  return timeAfter(
    candidates.map(({ id, chosenAt, volunteeredAt }) => ({ id, time: Math.max(chosenAt, volunteeredAt) })),
    Date.now(),
  );
}

export async function volunteer(scene: StoryScene, delver: Delver): Promise<void> {
  requirePlayable(delver);
  if (woundAssignment(scene).bearers.includes(idOf(delver))) return;
  await delver.system.save({ volunteered: { ending: scene.system.outcomeId, time: claimTime(scene) } });
}

const woundRecord = (id: string, named: number): [string, WoundRecord] => [
  id,
  { who: delverById(id)?.name ?? "", named, wound: "", scar: false },
];

export function chooseWounded(scene: StoryScene, id: string): Promise<void> {
  return enqueue(scene.uuid, async () => {
    requireGM();
    if (woundAssignment(scene).bearers.includes(id)) return;
    await scene.system.save({ wounded: Object.fromEntries([woundRecord(id, claimTime(scene))]) });
  });
}

export function woundByLots(scene: StoryScene): Promise<void> {
  return enqueue(scene.uuid, async () => {
    requireGM();
    const { wounds, candidates } = woundAssignment(scene);
    const drawn = drawLots(wounds, candidates, `${scene.system.outcomeId}-${scene.system.ended}`);
    if (!drawn.length) return;
    const time = claimTime(scene);
    await scene.system.save({ wounded: Object.fromEntries(drawn.map((id) => woundRecord(id, time))) });
  });
}

/** Lets a delver off, and takes back the wound if they have chosen it. */
export function spare(scene: StoryScene, id: string): Promise<void> {
  return enqueue(scene.uuid, async () => {
    requireGM();
    await scene.system.save({ wounded: Object.fromEntries([woundRecord(id, 0)]) });
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    if (!delver || !wound) return;
    await deleteDocument(wound);
    await postOnce(
      noticeMessage("oubliettes", noticeText("spared", { name: delver.name }), [wound.uuid, wound._stats.createdTime]),
    );
  });
}

/** Adds a wound. If the delver bears one from a failed scene, this is that wound. */
export function takeWound(delver: Delver, form: NewItem, scene = sceneOwingWound(delver)): Promise<void> {
  return enqueue(delver.uuid, async () => {
    requirePlayable(delver);
    if (scene && scene !== sceneOwingWound(delver)) return;
    const outcomeId = scene?.system.outcomeId;
    const _id = scene?.system.run ?? derivedId(form.name, ...delver.system.wounds.map(idOf));
    const wound = (await createItem(delver, { ...form, _id })) && delver.items.get(_id);
    if (!isItem(wound, "wound")) return;
    // The GM may have reopened the scene, or spared this delver, while the wound was on its way.
    if (outcomeId !== scene?.system.outcomeId || scene?.system.wounded[idOf(delver)]?.named === 0)
      return deleteDocument(wound);
    Hooks.callAll("oubliettes-lethe.wound", delver, wound);
    const notice = noticeText(isScar(wound.system) ? "scarred" : "suspended", { name: delver.name, wound: wound.name });
    await postOnce(noticeMessage("oubliettes", notice, [wound.uuid, wound._stats.createdTime]));
    const campaign = activeCampaign();
    const defeat = campaign && idOf(delver) in campaign.system.party && defeatKey(campaign);
    if (defeat) await postOnce(noticeMessage("oubliettes", noticeText("doom", {}), [defeat]));
  });
}

export async function takeScar(delver: Delver, name: string, scene?: StoryScene): Promise<void> {
  await takeWound(delver, { type: "wound", name: requiredLine(name) }, scene);
}

export async function giveUpBonus(delver: Delver, bonus: string, scene?: StoryScene): Promise<void> {
  const trait = delver.system.traits.find(({ id, helps }) => id === bonus && helps);
  if (!trait) return refuse("unknownTrait", { name: bonus });
  if (trait.unusable) refuse(trait.unusable, { name: trait.name });
  await takeWound(delver, { type: "wound", name: trait.name, system: { bonus } }, scene);
}

export async function heal(wound: WoundItem, healed: boolean): Promise<void> {
  requireGM();
  if (wound.system.healed === healed) return;
  const event = [wound.uuid, wound._stats.modifiedTime];
  await wound.system.save({ healed });
  const notice = noticeText(healed ? "healed" : "unhealed", { name: wound.actor?.name ?? "", wound: wound.name });
  await postOnce(noticeMessage("oubliettes", notice, event));
}
