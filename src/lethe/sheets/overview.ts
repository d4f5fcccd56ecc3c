import {
  bindActions,
  mergeActions,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, singlePart, windowOptions } from "../../foundry/applications/live-application.ts";
import { actorsOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { writeAndOpenChronicle } from "../../story/sheets/open-chronicle.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { actionEntries, canUndo, confirmedEntries } from "../rules/ledger.ts";
import { survivorView, type SurvivorView } from "../views/survivor-view.ts";
import { survivorActions } from "./survivor-actions.ts";
import { openAction } from "./survivor-sheet.ts";

interface OverviewRowView extends SurvivorView {
  uuid: string;
  img: string;
  /** The latest action, if it can be undone. */
  undoable: { id: string; attempt: string } | null;
}

export interface OverviewView {
  survivors: OverviewRowView[];
}

function rowView(survivor: Survivor): OverviewRowView {
  const { entries, state } = survivor.system;
  const last = actionEntries(confirmedEntries(entries)).at(-1);
  return {
    ...survivorView(survivor),
    uuid: survivor.uuid,
    img: survivor.img ?? "",
    undoable: last && canUndo(last, state) ? { id: last.id, attempt: last.attempt || (last.threats[0] ?? "") } : null,
  };
}

const ROW_ACTIONS: ActionsOn<Survivor> = {
  beginAction: (survivor) => openAction(survivor),
  answerPrompt: (survivor, { id }) => openAction(survivor, { promptId: id }),
};

/** The GM's window on every survivor. */
export class SurvivorOverview extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<OverviewView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 600, height: 600, left: 110 }), id: "ol-overview" };

  static override PARTS = singlePart("lethe/overview");

  override get title(): string {
    return localize("Overview.open");
  }

  protected override view(): OverviewView {
    return { survivors: actorsOf("survivor").map(rowView) };
  }

  protected override actions(): Actions {
    const survivorOfRow = ({ uuid }: ActionEvent): Survivor | undefined => survivorAt(uuid);
    return mergeActions(survivorActions(survivorOfRow), bindActions(ROW_ACTIONS, survivorOfRow), {
      writeChronicle: writeAndOpenChronicle,
    });
  }
}

let overview: SurvivorOverview | undefined;

export function openOverview(): Promise<void> {
  requireGM();
  overview ??= new SurvivorOverview();
  return overview.open();
}
