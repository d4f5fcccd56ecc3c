/** `CONFIG.statusEffects`: a list on 13, which on 14 can also be read, written and deleted by id. */
import { asData, type Data } from "../shared/objects.ts";
import { CONFIG, game } from "./state.ts";

/** Foundry has about thirty. These are the ones that `CONFIG.specialStatusEffects` names here. */
const CORE = [
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
  { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
];

function keyedById(list: Data[]): Data[] {
  const isId = (key: string | symbol): boolean => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const placeOf = (key: string | symbol): number => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    get: (_, key): unknown => (isId(key) ? list[placeOf(key)] : Reflect.get(list, key)),
    set(_, key, status: unknown): boolean {
      if (!isId(key)) return Reflect.set(list, key, status);
      list[placeOf(key) < 0 ? list.length : placeOf(key)] = asData(status);
      return true;
    },
    deleteProperty(_, key): boolean {
      if (!isId(key)) return Reflect.deleteProperty(list, key);
      if (placeOf(key) >= 0) list.splice(placeOf(key), 1);
      return true;
    },
  });
}

export function installStatusEffects(): void {
  const list = CONFIG.statusEffects;
  list.push(...CORE);
  if (game.release.generation === 13) return;
  const keyed = keyedById(list);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => keyed,
    set(statuses: Data[]) {
      list.splice(0, list.length, ...statuses);
    },
  });
}
