// The parts that only a delver's sheet has.
import { idAndName, idOf, itemsOf } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import type { CreationLineView } from "../../story/sheets/character-sheet.ts";
import type { Delver } from "../models/delver.ts";
import type { BonusKind } from "../models/items.ts";
import { knownScene } from "../models/scene-state.ts";
import { isWorldDelver, openScene } from "../models/world.ts";
import { actionsLeft, whoseTurn } from "../rules/tally.ts";

export interface DelverEditorView {
  lines: CreationLineView[];
  /** The traits that were added after creation. */
  extras: (Named & { kind: BonusKind | "flaw" | "goal" })[];
}

export function editorView(delver: Delver, lines: CreationLineView[]): DelverEditorView {
  const all = [
    ...itemsOf(delver, "bonus").map((item) => ({ ...idAndName(item), kind: item.system.kind })),
    ...itemsOf(delver, "flaw").map((item) => ({ ...idAndName(item), kind: "flaw" as const })),
    ...itemsOf(delver, "goal").map((item) => ({ ...idAndName(item), kind: "goal" as const })),
  ];
  return { lines, extras: all.filter(({ id }) => !lines.some(({ itemId }) => itemId === id)) };
}

export interface DelverSceneView {
  name: string;
  isDangerous: boolean;
  /** Null unless the delver's rolls count in this scene. `pips` has one entry for each action, true if it is left. */
  allowance: { left: number; pips: boolean[]; isTurn: boolean } | null;
}

/** The open scene, as the foot of the sheet shows it. */
export function delverSceneView(delver: Delver): DelverSceneView | null {
  const scene = isWorldDelver(delver) && openScene();
  if (!scene) return null;
  const { actions, tallyOptions } = knownScene(scene);
  const { dangerous: isDangerous, allowance } = scene.system;
  const id = idOf(delver);
  if (!isDangerous || !scene.system.admits(id)) return { name: scene.name, isDangerous, allowance: null };
  const left = actionsLeft(actions, id, allowance);
  const pips = Array.from({ length: allowance }, (_, index) => index < left);
  return { name: scene.name, isDangerous, allowance: { left, pips, isTurn: whoseTurn(actions, tallyOptions) === id } };
}
