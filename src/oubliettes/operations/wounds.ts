// Taking a wound, and getting rid of it.
import { hasItem, hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { idOf, itemById, versionOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { createItem, type NewItem } from "../../foundry/data/writes.ts";
import { requiredLine } from "../../rules/input.ts";
import { derivedId, withIds } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import type { WoundItem } from "../models/items.ts";
import { hasOutcome } from "../models/scene-state.ts";
import { openWounds, traitsOf } from "../models/traits.ts";
import { scenesOwingWound } from "../models/wound-assignment.ts";
import { keepIfStillDue } from "./aftermath.ts";
import { enqueueStory } from "./queue.ts";

/** Adds a wound. If the delver owes one from a failed scene when this is called, it is that wound. */
export function takeWound(delver: Delver, form: NewItem): Promise<void> {
  const [scene] = scenesOwingWound(delver);
  return enqueueStory(async () => {
    requirePlayable(delver);
    if (scene && !scenesOwingWound(delver).includes(scene)) return;
    const id = idOf(delver);
    const _id = scene?.system.run ?? derivedId(form.name, ...delver.system.wounds.map(idOf));
    const { outcomeId = "", sparedOrder = {} } = scene?.system ?? {};
    const isDue = (): boolean =>
      !scene || (hasOutcome(scene, outcomeId) && scene.system.sparedOrder[id] === sparedOrder[id]);
    const take = async (): Promise<boolean> => {
      const earlierRolls = withIds(delver.system.actions).flatMap((roll) => (roll.scars.includes(_id) ? roll.id : []));
      const system = { ...form.system, earlierRolls, takenAs: { who: delver.name, name: form.name } };
      const isTaken =
        (await createItem(delver, { ...form, _id, system })) && (await keepIfStillDue(delver, _id, isDue));
      const wound = itemById(delver, "wound", _id);
      if (isTaken && wound) Hooks.callAll("oubliettes-lethe.wound", delver, wound);
      return isTaken;
    };
    const notice = noticeText(form.system?.bonus ? "suspended" : "scarred", { name: delver.name, wound: form.name });
    const event = scene ? [id, ...versionOf(scene)] : [foundry.utils.randomID()];
    await saveAndAnnounce(take, hasItem(delver, _id), noticeMessage("oubliettes", notice, event));
  });
}

export async function takeScar(delver: Delver, name: string): Promise<void> {
  await takeWound(delver, { type: "wound", name: requiredLine(name) });
}

export async function giveUpBonus(delver: Delver, bonus: string): Promise<void> {
  const trait =
    traitsOf(delver).find(({ id, helps }) => id === bonus && helps) ?? refuse("unknownTrait", { name: bonus });
  if (trait.unusable) refuse(trait.unusable, { name: trait.name });
  await takeWound(delver, { type: "wound", name: trait.name, system: { bonus, bonusKind: trait.kind } });
}

export function heal(wound: WoundItem, healed: boolean): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    if (wound.system.healed === healed) return;
    const notice = noticeText(healed ? "healed" : "unhealed", { name: wound.actor?.name ?? "", wound: wound.name });
    await saveAndAnnounce(
      () => wound.system.save({ healed }),
      hasValue(wound, "healed", healed),
      noticeMessage("oubliettes", notice, versionOf(wound)),
    );
  });
}

/** Sheds scars by a roll that belongs to no scene. The caller holds the queue. */
export async function shedScars(delver: Delver, scars: readonly string[], rollId: string): Promise<void> {
  for (const scar of openWounds(delver).filter((wound) => scars.includes(idOf(wound))))
    await scar.system.save({ clearedBy: rollId });
}
