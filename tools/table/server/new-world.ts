/** The world that a table starts with. */
import { deepClone, randomID, type Data } from "../shared/objects.ts";
import { LEVELS, ROLES } from "../shared/rights.ts";
import type { Pack } from "./packs.ts";

function user(name: string, role: number): Data & { _id: string } {
  return { _id: name.replace(" ", "").padEnd(16, "0"), name, role };
}

/** Player n owns a copy of the nth entry of each Actor pack given, and plays the first of these. */
export function newWorld(packs: Pack[]): Data {
  const players = Array.from({ length: 8 }, (_, index) => user(`Player ${index + 1}`, ROLES.PLAYER));
  const actors: Data[] = [];
  for (const pack of packs.filter(({ metadata }) => metadata.type === "Actor")) {
    const entries = [...pack.documents.values()];
    players.forEach((player, index) => {
      const entry = entries[index];
      if (!entry) return;
      const ownership = { default: LEVELS.NONE, [player._id]: LEVELS.OWNER };
      const _id = randomID();
      actors.push({ ...deepClone(entry), _id, folder: null, sort: 0, ownership });
      player.character ??= _id;
    });
  }
  return { users: [user("Gamemaster", ROLES.GAMEMASTER), user("Assistant", ROLES.ASSISTANT), ...players], actors };
}
