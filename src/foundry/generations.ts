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

/** Whether the chosen mode is "Only me". With one GM, the recipients do not tell it from a private GM roll. */
export function isSelfMode(): boolean {
  // 13's types do not have 14's setting.
  const mode: unknown = game.settings.get("core", (is14() ? "messageMode" : "rollMode") as "rollMode");
  return mode === (is14() ? "self" : "selfroll");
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

interface Scene14 {
  levels: { contents: { background: { src: string | null } }[] };
}

/** Gives the path of a Scene's picture, or a blank. On 14 the picture belongs to a Level of the Scene. */
export function scenePicture(scene: Scene.Implementation): string {
  // Only 14 has levels.
  const owner = is14() ? (scene as Scene.Implementation & Scene14).levels.contents[0] : scene;
  return owner?.background.src ?? "";
}

/**
 * Gives the data of a Scene that only shows a picture, with no grid, fog or vision. Without a `thumb`, Foundry would
 * draw and upload one before it answers.
 */
export function pictureSceneData(name: string, src: string): Scene.CreateData {
  const common = { name, thumb: src, padding: 0, grid: { type: CONST.GRID_TYPES.GRIDLESS } };
  const picture = is14()
    ? { levels: [{ _id: "defaultLevel0000", name, background: { src, color: "#000000" } }], fog: { mode: 0 } }
    : { background: { src }, backgroundColor: "#000000", fog: { exploration: false } };
  const data: object = { ...common, ...picture, tokenVision: false, navigation: false };
  return { ...data, name };
}

/** Gives what an effect's data needs for its icon to be drawn on a token. By default, 14 draws only those that expire. */
export const alwaysShownEffect = (): object => (is14() ? { showIcon: 2 } : {});

/** Names the getter of an actor whose effects are drawn on its tokens and in the combat tracker. */
export const drawnEffectsGetter = (): "appliedEffects" | "temporaryEffects" =>
  is14() ? "appliedEffects" : "temporaryEffects";

interface MenuEntry {
  /** A language key. */
  label: string;
  icon: string;
  isShown: (target: HTMLElement) => boolean;
  run: (target: HTMLElement) => unknown;
}

/** Gives an entry for a context menu. */
export function menuEntry({ label, icon: name, isShown, run }: MenuEntry): object {
  const icon = `<i class="fa-solid fa-${name}"></i>`;
  return is14()
    ? { label, icon, visible: isShown, onClick: (_event: Event, target: HTMLElement) => run(target) }
    : { name: label, icon, condition: isShown, callback: run };
}
