import { delverById } from "../models/campaign.ts";
import { tollOf, woundFrom } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { isScar } from "../rules/wounds.ts";

export interface TollView {
  free: number;
  rows: { id: string; bears: boolean; canVolunteer: boolean }[];
}

/** Who bears a failed scene's wounds, as the tracker and the outcome card show it. Null if it deals none. */
export function tollView(scene: StoryScene): TollView | null {
  const { wounds, bearers, candidates } = tollOf(scene);
  const free = Math.max(0, wounds - bearers.length);
  const rows = candidates.map(({ id, spared }) => {
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    const bears = bearers.includes(id);
    const isMine = !!delver?.isOwner;
    return {
      id,
      name: delver?.name,
      bears,
      wound: wound?.name,
      scar: wound && isScar(wound.system),
      canChoose: isMine && bears && !wound,
      canVolunteer: isMine && !game.user.isGM && free > 0 && !bears && !spared,
    };
  });
  return wounds ? { free, rows } : null;
}
