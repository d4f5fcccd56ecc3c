// A delver's sheet for a real table.
import { itemsOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { oneOf } from "../../rules/input.ts";
import { boxes, countTo, densityOf, RULED_LINES, type PaperHeaderView } from "../../book/paper.ts";
import type { Delver } from "../models/delver.ts";
import { openWounds, traitsOf } from "../models/traits.ts";
import { USUAL_CAMPAIGN_LENGTH } from "../rules/campaign.ts";
import { USUAL_ALLOWANCE } from "../rules/tally.ts";
import { isScar } from "../rules/wounds.ts";

/** A goal has this many boxes for its steps, unless it has taken more. */
const GOAL_STEPS = 5;

/** A row with a blank name is for writing on. */
interface Row {
  label: string;
  name: string;
}

export interface DelverPaperView {
  header: PaperHeaderView;
  density: string;
  bonuses: (Row & { isSuspended: boolean; isOnlyNote: boolean })[];
  flaws: Row[];
  goal: { name: string; steps: ReturnType<typeof boxes>; isAchieved: boolean };
  wounds: { name: string; isScar: boolean; isSuspension: boolean }[];
  scenes: number[];
  actions: number[];
  /** What is rolled when a bonus and a flaw both apply. */
  clash: string;
  lines: number[];
}

const padded = <T>(rows: T[], length: number, blank: T): T[] => [
  ...rows,
  ...countTo(Math.max(0, length - rows.length)).map(() => blank),
];

const BONUS_ORDER = ["skill", "possession"] as const;

function bonusRows(delver?: Delver): DelverPaperView["bonuses"] {
  const bonuses = delver ? traitsOf(delver).filter(({ helps }) => helps) : [];
  const blank = { label: localize("Kind.other"), name: "", isSuspended: false, isOnlyNote: false };
  const rowsOf = (isWanted: (kind: string) => boolean): DelverPaperView["bonuses"] =>
    bonuses
      .filter(({ kind }) => isWanted(kind))
      .map(({ kind, name, unusable }) => ({
        label: localize(`Kind.${kind}`),
        name,
        isSuspended: unusable === "suspended",
        isOnlyNote: unusable === "onlyNote",
      }));
  const own = BONUS_ORDER.flatMap((kind) =>
    padded(
      rowsOf((other) => other === kind),
      1,
      { ...blank, label: localize(`Kind.${kind}`) },
    ),
  );
  return padded([...own, ...rowsOf((kind) => !oneOf(BONUS_ORDER, kind))], 4, blank);
}

export function delverPaperView(header: PaperHeaderView, delver?: Delver): DelverPaperView {
  const bonuses = bonusRows(delver);
  const label = localize("Kind.flaw");
  const flaws = padded(delver ? itemsOf(delver, "flaw").map(({ name }) => name) : [], 1, "").map((name) => ({
    label,
    name,
  }));
  const taken = (delver ? openWounds(delver) : []).map(({ name, system }) => ({
    name,
    isScar: isScar(system),
    isSuspension: !isScar(system),
  }));
  const wounds = padded(taken, 2, { name: "", isScar: false, isSuspension: false });
  const { name = "", system: goal } = delver?.system.goal ?? {};
  const progress = goal?.progress ?? 0;
  const clash = game.settings.get(SYSTEM, "clash");
  return {
    header,
    density: densityOf(header, [name, ...[...bonuses, ...flaws, ...wounds].map((row) => row.name)]),
    bonuses,
    flaws,
    goal: { name, steps: boxes(Math.max(GOAL_STEPS, progress), progress), isAchieved: !!goal?.achieved },
    wounds,
    scenes: countTo(USUAL_CAMPAIGN_LENGTH.max),
    actions: countTo(USUAL_ALLOWANCE),
    clash: localize(`Mode.${oneOf(["good", "bad"] as const, clash) ?? "plain"}`),
    lines: RULED_LINES,
  };
}
