// A survivor's sheet for a real table.
import { idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { MAX_LINE } from "../../rules/input.ts";
import { boxes, countTo, densityOf, RULED_LINES, type PaperHeaderView } from "../../book/paper.ts";
import { shorten } from "../../story/rules/telling.ts";
import { knownSurvivor } from "../models/known.ts";
import type { Survivor } from "../models/survivor.ts";
import { validTrackSize } from "../rules/oblivion.ts";
import { MAX_DICE, TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";
import { threatView } from "./threat-view.ts";

export interface SurvivorPaperView {
  header: PaperHeaderView;
  density: string;
  traits: { kind: TraitKind; name: string; isLong: boolean; memory: string; isForgotten: boolean }[];
  track: ReturnType<typeof boxes>;
  isLost: boolean;
  /** A place for each die that can be rolled. */
  dice: number[];
  fates: { face: number; fate: string }[];
  whenFull: string;
  lines: number[];
}

export function survivorPaperView(header: PaperHeaderView, survivor?: Survivor): SurvivorPaperView {
  const system = survivor?.system;
  const known = survivor && knownSurvivor(survivor);
  const traits = TRAIT_KINDS.map((kind) => {
    const trait = system?.traitOfKind(kind);
    const name = trait?.name ?? "";
    const memory = shorten(trait?.system.description.replace(/\s+/g, " ").trim() ?? "", MAX_LINE);
    const isForgotten = !!trait && !!known?.state.forgotten.has(idOf(trait));
    return { kind, name, isLong: name.length > 30, memory, isForgotten };
  });
  return {
    header,
    density: densityOf(
      header,
      traits.flatMap(({ name, memory }) => [name, memory]),
    ),
    traits,
    track: boxes(validTrackSize(game.settings.get(SYSTEM, "trackSize")), known?.track.value ?? 0),
    isLost: !!known?.state.lost,
    dice: countTo(MAX_DICE + Number(game.settings.get(SYSTEM, "fourthDie"))),
    fates: [6, 5, 4, 3, 2, 1].map((face) => ({ face, fate: threatView("", face).fate })),
    whenFull: localize(game.settings.get(SYSTEM, "carry") ? "Paper.fullCarry" : "Paper.full"),
    lines: RULED_LINES,
  };
}
