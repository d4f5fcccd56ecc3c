// Everything that differs between Foundry 13 and 14. The types are 13's, so 14's names are declared here.

export interface Visibility {
  whisper: string[];
  blind: boolean;
}

interface ChatMessage14 {
  applyMode(data: object): void;
}

interface Data14 {
  operators: { ForcedDeletion: new () => object };
}

interface Applications14 {
  detached: { windows: Map<string, { window: Window }> };
}

const is14 = (): boolean => game.release.generation >= 14;

/** Gives who would see a roll in the chat visibility mode that the user has chosen. */
export function chosenVisibility(): Visibility {
  const data = { whisper: [], blind: false };
  // Only 14 has applyMode.
  if (is14()) (ChatMessage as typeof ChatMessage & ChatMessage14).applyMode(data);
  else ChatMessage.applyRollMode(data, "roll");
  return { whisper: data.whisper, blind: data.blind };
}

/** Gives the update that deletes these keys from a keyed field. */
export function deleteKeys(keys: readonly string[]): Record<string, never> {
  // Only 14 has operators.
  const data = foundry.data as typeof foundry.data & Data14;
  const deletions = keys.map((key) => (is14() ? [key, new data.operators.ForcedDeletion()] : [`-=${key}`, null]));
  // A deletion fits a field of any type.
  return Object.fromEntries(deletions) as Record<string, never>;
}

/** Gives the options that open a `DialogV2` in the browser window that holds this page, if that is a detached one. */
export function detachedWindowOptions(page: Document | undefined): object {
  if (!is14()) return {};
  // Only 14 has detached windows.
  const { detached } = foundry.applications as typeof foundry.applications & Applications14;
  const [windowId] = [...detached.windows].find(([, entry]) => entry.window.document === page) ?? [];
  return windowId ? { renderOptions: { window: { windowId } } } : {};
}
