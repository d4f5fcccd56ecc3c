// Tells each journey from the logs of its situations, and what has been forgotten outside any journey.
import { actorsOf, idOf } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import { assetLines } from "../story/models/asset-lines.ts";
import { lastPlayedStory } from "../story/models/current.ts";
import { meetingLines } from "../story/models/meetings.ts";
import { playedAt } from "../story/models/story.ts";
import type { ChroniclePage, ChronicleSection } from "../story/models/telling.ts";
import { linesOf, type StoryLine } from "../story/rules/telling.ts";
import type { Journey } from "./models/journey.ts";
import { allLogs } from "./models/logs.ts";
import { allPlayedSituations } from "./models/runs.ts";
import type { Survivor } from "./models/survivor.ts";
import type { ThreatResult } from "./rules/attempts.ts";
import { confirmedEntries } from "./rules/ledger.ts";
import { storyEvents } from "./rules/log.ts";
import {
  completeLog,
  entryOfEvent,
  inStoryOrder,
  playRecord,
  type LogEntry,
  type PlayRecord,
} from "./rules/situation-log.ts";
import { mostlyLands } from "./rules/threats.ts";
import { endingLines } from "./views/ending-view.ts";
import { threatView } from "./views/placing-view.ts";

function traitLines({
  kind,
  survivorName: name,
  traitName: trait,
  attempt,
  memory,
  isLastTrait,
}: LogEntry): StoryLine[] {
  if (kind === "restore") return linesOf("event", localize("Notice.restored", { name, trait }));
  const key = kind === "take" ? "Shadow.line" : attempt ? "Story.forgotFor" : "Forget.line";
  return [
    ...linesOf("event", localize(key, { name, trait, attempt })),
    ...linesOf("detail", memory && localize("Memory.line", { memory })),
    ...linesOf("event", isLastTrait ? localize("Forget.lost", { name }) : ""),
  ];
}

function threatLine(name: string, { text, face, inPart: prepared }: ThreatResult): StoryLine {
  // The line has a full stop of its own after the quotation.
  const threat = text.replace(/(?<!\.)\.$/, "");
  const { fate, inPart } = threatView(threat, face, prepared);
  const line = localize("Journey.threat", { name, threat, fate: face ? fate : localize("Fate.1") });
  return { kind: mostlyLands(face) ? "event" : "detail", text: `${line} ${inPart}`.trim(), isMinor: true };
}

function entryLines(entry: LogEntry): StoryLine[] {
  if (entry.kind !== "attempt") return traitLines(entry);
  const { survivorName: name, attempt, threats } = entry;
  return [
    ...linesOf("detail", attempt && localize("Journey.attempt", { name, attempt })),
    ...threats.map((threat) => threatLine(name, threat)),
  ];
}

export function journeyStory(journey: Journey, record: PlayRecord = playRecord(allLogs())): ChronicleSection[] {
  const { playedSteps, openStep, ending } = journey.system;
  const sections = playedSteps.map((situation, index): ChronicleSection => {
    const { description: framing, summary, log, run } = situation.system;
    const isOpen = situation === openStep;
    const entries = inStoryOrder(completeLog(log, run, record));
    const cost = entries.reduce((sum, entry) => sum + entry.cost, 0);
    const lines = [
      ...meetingLines(journey, idOf(situation)),
      ...linesOf("summary", isOpen ? "" : summary),
      ...entries.flatMap(entryLines),
      ...assetLines(journey, idOf(situation)),
      ...linesOf("numbers", cost ? localize("Journey.push", { cost }) : ""),
      ...linesOf("event", isOpen ? localize("Situation.stillOpen") : ""),
    ];
    const heading = localize("Story.heading", { number: index + 1, name: situation.name });
    return { heading, stepId: idOf(situation), framing, lines };
  });
  if (!ending.isDeclared) return sections;
  const memories = ending.survivors.flatMap(({ name, traits }) =>
    traits.map(({ name: trait, memory }) => memory && localize("Ending.memory", { name, trait, memory })),
  );
  return [
    ...sections,
    {
      heading: localize("Ending.heading"),
      lines: [...linesOf("event", ...endingLines(ending.survivors)), ...linesOf("detail", ...memories)],
    },
  ];
}

/** One section for each name under which something was forgotten or restored, of all that no journey tells. */
function pageOutsideJourneys(record: PlayRecord): ChroniclePage {
  const logs = allPlayedSituations().map(({ system }) => completeLog(system.log, system.run, record));
  const events = storyEvents(allLogs()).filter(({ id }) => !logs.some((log) => id in log));
  const sections = [...new Set(events.map(({ survivorName }) => survivorName))].map((heading) => ({
    heading,
    lines: events
      .filter(({ survivorName }) => survivorName === heading)
      .map(entryOfEvent)
      .flatMap(traitLines),
  }));
  // Playing a journey changes its survivors too, and that must not make this page the one that was played last.
  const isInJourney = ({ system }: Survivor): boolean => !!confirmedEntries(system.entries).at(-1)?.run;
  const outside = actorsOf("survivor").filter((survivor) => survivor.system.hasBeenPlayed && !isInJourney(survivor));
  const lastPlayed =
    lastPlayedStory("journey")?.system.hasEnded === false
      ? 0
      : Math.max(0, ...outside.map(({ _stats }) => _stats.modifiedTime ?? 0));
  return {
    id: "lethe",
    title: localize("Game.lethe"),
    premise: "",
    playedAt: lastPlayed,
    sections,
    keepsEarlierLines: true,
  };
}

export function chroniclePages(): ChroniclePage[] {
  const record = playRecord(allLogs());
  const journeys = actorsOf("journey").map((journey) => ({
    id: idOf(journey),
    title: journey.name,
    premise: journey.system.description,
    playedAt: journey === lastPlayedStory("journey") ? playedAt(journey) : 0,
    sections: journeyStory(journey, record),
  }));
  return [...journeys, pageOutsideJourneys(record)];
}
