import { show } from "../../foundry/open.ts";
import { writeChronicle } from "../../foundry/chronicle.ts";
import type { Controls } from "../../foundry/controls.ts";
import { actorsOf } from "../../foundry/model.ts";
import { requireGM } from "../../foundry/refusals.ts";
import { t } from "../../foundry/words.ts";
import { frame, live, partsOf } from "../../foundry/window.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { canUndo, settled } from "../rules/ledger.ts";
import { beginAction } from "./survivor-sheet.ts";
import { survivorControls, survivorView } from "./survivor-view.ts";

function rowView(survivor: Survivor): object {
  const { entries, memory } = survivor.system;
  const last = settled(entries).findLast(({ kind }) => kind === "action");
  return {
    ...survivorView(survivor),
    uuid: survivor.uuid,
    img: survivor.img,
    last: last && canUndo(last, memory) && { id: last.id, attempt: last.attempt || last.threats[0] },
  };
}

/** The GM's window on every survivor. */
export class SurvivorOverview extends live(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = { ...frame(600, 600, 110), id: "ol-overview" };

  static override PARTS = partsOf("lethe/overview");

  override get title(): string {
    return t("Overview.open");
  }

  protected override view(): object {
    return { survivors: actorsOf("survivor").map(rowView) };
  }

  /** The controls of the survivor in whose row the user acted. */
  protected override controls(scope = ""): Controls {
    const survivor = survivorAt(scope);
    if (!survivor) return { chronicle: writeChronicle };
    return {
      ...survivorControls(survivor),
      open: () => show(survivor),
      begin: () => beginAction(survivor),
      answer: ({ id }) => beginAction(survivor, { prompt: id }),
    };
  }
}

let overview: SurvivorOverview | undefined;

export function openOverview(): Promise<void> {
  requireGM();
  overview ??= new SurvivorOverview();
  return overview.present();
}
