// Works out a delver's open wounds, and so which traits they can use.
import { idAndName, idOf, itemsOf } from "../../foundry/data/documents.ts";
import { SYSTEM } from "../../foundry/system.ts";
import type { Named } from "../../rules/input.ts";
import type { SceneAction } from "../rules/tally.ts";
import { type Mode, trialMode } from "../rules/trial.ts";
import { isScar, scarClearedBy } from "../rules/wounds.ts";
import type { Delver } from "./delver.ts";
import type { BonusKind, WoundItem } from "./items.ts";
import { sceneState } from "./scene-state.ts";
import { allPlayedScenes, isWorldDelver, latestScene } from "./world.ts";

/** A bonus, flaw or scar: something that can be used in a trial. */
export interface Trait extends Named {
  kind: BonusKind | "flaw" | "scar";
  helps: boolean;
  /** Why it cannot be rolled, as the key of a refusal. It is null if it can. */
  unusable: "suspended" | "onlyNote" | null;
}

/**
 * Gives the id of the roll that shed a scar, or a blank. While a scene can still be corrected, that is read from its
 * actions. So shedding takes no write of its own, and a voided roll brings the scar back by itself.
 */
export function shedBy(delver: Delver, wound: WoundItem): string {
  const { clearedBy, earlierRolls } = wound.system;
  if (!isScar(wound.system)) return clearedBy;
  const ownRuns = new Set(Object.values(delver.system.actions).map(({ run }) => run));
  const latest = isWorldDelver(delver) ? latestScene() : undefined;
  const usesScar = ({ scars }: Pick<SceneAction, "scars">): boolean => scars.includes(idOf(wound));
  const runsWithScar = Object.values(delver.system.actions).flatMap((action) => (usesScar(action) ? action.run : []));
  // Working out a scene's count reads every delver, so it is done only where the scar was used.
  const scenes = allPlayedScenes()
    .filter((scene) => scene === latest || ownRuns.has(scene.system.run))
    .filter(({ system }) => runsWithScar.includes(system.run) || system.log.actions.some(usesScar));
  // A delver that is being copied has no id yet, but still has the original's records.
  const isOwn = ({ id, delver: actorId }: SceneAction): boolean =>
    delver.id ? actorId === delver.id : id in delver.system.actions;
  const actions = scenes.flatMap((scene) => sceneState(scene).actions).filter(isOwn);
  const since = actions.filter(({ id }) => !earlierRolls.includes(id));
  return scarClearedBy(idOf(wound), clearedBy, since);
}

/** A view passes `isWithheld`, so that a scar stays on screen until the dice that shed it have stopped. */
export function openWounds(delver: Delver, isWithheld?: (rollId: string) => boolean): WoundItem[] {
  return delver.system.wounds.filter((wound) => {
    if (wound.system.healed) return false;
    const rollId = shedBy(delver, wound);
    return !rollId || !!isWithheld?.(rollId);
  });
}

export function traitsOf(delver: Delver, isWithheld?: (rollId: string) => boolean): Trait[] {
  const wounds = openWounds(delver, isWithheld);
  const bonuses = itemsOf(delver, "bonus").map((item): Trait => {
    const { kind, grantsDie } = item.system;
    const isSuspended = wounds.some(({ system }) => system.bonus === item.id);
    return {
      ...idAndName(item),
      kind,
      helps: true,
      unusable: isSuspended ? "suspended" : grantsDie ? null : "onlyNote",
    };
  });
  const hindering = (item: Item.Implementation, kind: "flaw" | "scar"): Trait => ({
    ...idAndName(item),
    kind,
    helps: false,
    unusable: null,
  });
  return [
    ...bonuses,
    ...itemsOf(delver, "flaw").map((item) => hindering(item, "flaw")),
    ...wounds.filter(({ system }) => isScar(system)).map((item) => hindering(item, "scar")),
  ];
}

export function modeOf(traits: readonly Trait[], { edge, hindrance }: { edge?: boolean; hindrance?: boolean }): Mode {
  const helped = !!edge || traits.some(({ helps }) => helps);
  const hindered = !!hindrance || traits.some(({ helps }) => !helps);
  return trialMode(helped, hindered, game.settings.get(SYSTEM, "clash"));
}
