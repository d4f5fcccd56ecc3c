import { emit } from "../../foundry/hooks.ts";
import { idOf, isItem } from "../../foundry/model.ts";
import { notice } from "../../foundry/post.ts";
import { requireGM, requirePlayable } from "../../foundry/refusals.ts";
import { addItem, inTurn, remove, type NewItem } from "../../foundry/writes.ts";
import { requiredLine } from "../../rules/input.ts";
import { after, derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { activeCampaign, delverById } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { doomOf, isLatest, owingScene, tollOf, woundFrom } from "../models/play.ts";
import type { StoryScene, Wounded } from "../models/scene.ts";
import { drawLots, isScar } from "../rules/wounds.ts";

/** When a new claim on a wound is made: after every claim so far. */
function claimTime(scene: StoryScene): number {
  const { wounds, bearers, candidates } = tollOf(scene);
  if (!isLatest(scene) || bearers.length >= wounds) refuse("noWoundFree");
  return after(
    candidates.map(({ id, named, volunteered }) => ({ id, time: Math.max(named, volunteered) })),
    Date.now(),
  );
}

export async function volunteer(scene: StoryScene, delver: Delver): Promise<void> {
  requirePlayable(delver);
  if (tollOf(scene).bearers.includes(idOf(delver))) return;
  await delver.system.save({ volunteered: { ending: scene.system.ending, time: claimTime(scene) } });
}

const word = (id: string, named: number): [string, Wounded] => [
  id,
  { who: delverById(id)?.name ?? "", named, wound: "", scar: false },
];

export function nameWounded(scene: StoryScene, id: string): Promise<void> {
  return inTurn(scene.uuid, async () => {
    requireGM();
    if (tollOf(scene).bearers.includes(id)) return;
    await scene.system.save({ wounded: Object.fromEntries([word(id, claimTime(scene))]) });
  });
}

export function woundByLots(scene: StoryScene): Promise<void> {
  return inTurn(scene.uuid, async () => {
    requireGM();
    const { wounds, candidates } = tollOf(scene);
    const drawn = drawLots(wounds, candidates, `${scene.system.ending}-${scene.system.ended}`);
    if (!drawn.length) return;
    const time = claimTime(scene);
    await scene.system.save({ wounded: Object.fromEntries(drawn.map((id) => word(id, time))) });
  });
}

/** Lets a delver off, and takes back the wound if they have chosen it. */
export function spare(scene: StoryScene, id: string): Promise<void> {
  return inTurn(scene.uuid, async () => {
    requireGM();
    await scene.system.save({ wounded: Object.fromEntries([word(id, 0)]) });
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    if (!delver || !wound) return;
    await remove(wound);
    await notice("oubliettes", "spared", { name: delver.name }, [wound.uuid, wound._stats.createdTime]);
  });
}

/** Adds a wound. It pays for a failed scene if one is owed; `scene` is the one for which the player was asked. */
export function takeWound(delver: Delver, form: NewItem, scene = owingScene(delver)): Promise<void> {
  return inTurn(delver.uuid, async () => {
    requirePlayable(delver);
    if (scene && scene !== owingScene(delver)) return;
    const ending = scene?.system.ending;
    const _id = scene?.system.run ?? derivedId(form.name, ...delver.system.wounds.map(idOf));
    const wound = (await addItem(delver, { ...form, _id })) && delver.items.get(_id);
    if (!isItem(wound, "wound")) return;
    // The GM may have reopened the scene, or spared this delver, while the wound was on its way.
    if (ending !== scene?.system.ending || scene?.system.wounded[idOf(delver)]?.named === 0) return remove(wound);
    emit("wound", delver, wound);
    const line = isScar(wound.system) ? "scarred" : "suspended";
    await notice("oubliettes", line, { name: delver.name, wound: wound.name }, [wound.uuid, wound._stats.createdTime]);
    const campaign = activeCampaign();
    const doom = campaign && idOf(delver) in campaign.system.party && doomOf(campaign);
    if (doom) await notice("oubliettes", "doom", {}, [doom]);
  });
}

export async function takeScar(delver: Delver, name: string, scene?: StoryScene): Promise<void> {
  await takeWound(delver, { type: "wound", name: requiredLine(name) }, scene);
}

export async function giveUpBonus(delver: Delver, bonus: string, scene?: StoryScene): Promise<void> {
  const trait = delver.system.traits.find(({ id, helps }) => id === bonus && helps);
  if (!trait) return refuse("unknownTrait", { name: bonus });
  if (trait.barred) refuse(trait.barred, { name: trait.name });
  await takeWound(delver, { type: "wound", name: trait.name, system: { bonus } }, scene);
}

export async function heal(wound: Item.OfType<"wound">, healed: boolean): Promise<void> {
  requireGM();
  if (wound.system.healed === healed) return;
  const cause = [wound.uuid, wound._stats.modifiedTime];
  await wound.system.save({ healed });
  await notice(
    "oubliettes",
    healed ? "healed" : "unhealed",
    { name: wound.actor?.name ?? "", wound: wound.name },
    cause,
  );
}
