import { mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../../foundry/applications/live-application.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { actorsOf, idAndName } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { writeAndOpenChronicle } from "../../story/sheets/open-chronicle.ts";
import { survivorRowView, type SurvivorRowView } from "../views/survivor-row-view.ts";
import { survivorRowActions } from "./survivor-row-actions.ts";

export interface OverviewView {
  journeys: Named[];
  survivors: SurvivorRowView[];
}

/** The GM's window on every survivor. */
export class SurvivorOverview extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<OverviewView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 600, height: 600 }), id: "ol-overview" };

  protected override readonly template = "lethe/overview";

  override get title(): string {
    return localize("Journey.allSurvivors");
  }

  protected override view(): OverviewView {
    return { journeys: actorsOf("journey").map(idAndName), survivors: actorsOf("survivor").map(survivorRowView) };
  }

  protected override actions(): Actions {
    return mergeActions(survivorRowActions(), {
      openJourney: ({ id }) => openSheet(game.actors.get(id)),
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
