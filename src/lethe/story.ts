import { actorsOf } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import type { ChroniclePage } from "../story/models/games.ts";
import { linesOf } from "../story/rules/telling.ts";
import { allLogs } from "./models/logs.ts";
import { storyEvents, type TraitEvent } from "./rules/log.ts";

function textsOf({ kind, survivorName: name, traitName: trait, attempt, isLastTrait }: TraitEvent): string[] {
  if (kind === "restore") return [localize("Notice.restored", { name, trait })];
  const line = localize(attempt ? "Story.forgotFor" : "Forget.line", { name, trait, attempt });
  return isLastTrait ? [line, localize("Forget.lost", { name })] : [line];
}

/** One section for each name under which something was forgotten or restored. */
export function chroniclePages(): ChroniclePage[] {
  const events = storyEvents(allLogs());
  const sections = [...new Set(events.map(({ survivorName }) => survivorName))].map((heading) => ({
    heading,
    lines: linesOf("event", ...events.filter(({ survivorName }) => survivorName === heading).flatMap(textsOf)),
  }));
  const playedAt = Math.max(0, ...actorsOf("survivor").map(({ _stats }) => _stats.modifiedTime ?? 0));
  return [{ id: "lethe", title: localize("Game.lethe"), playedAt, sections, keepsEarlierLines: true }];
}
