// A text can name a document of our compendiums in any of our languages, and a module may have renamed it in this world.
import { fetchJson, loadOnce } from "../load-once.ts";

let namesByUuid: Record<string, string[]> = {};

export const loadOwnNames = loadOnce(async () => {
  namesByUuid = await fetchJson("translations/names.json");
});

/** Gives every name of a document, once those have been loaded. The first is the English one, which is its stable key. */
export const namesOf = ({ uuid, name = "" }: { uuid: string; name?: string }): [string, ...string[]] => {
  const [english = name, ...others] = namesByUuid[uuid] ?? [];
  return [english, ...others, name];
};
