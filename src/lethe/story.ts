// Tells each journey from the logs of its situations, and what has been forgotten outside any journey.
import { actorsOf } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import { EVERYONE } from "../rules/audience.ts";
import { lastPlayedStory } from "../story/models/current.ts";
import { castMember, type Cast, type Ending, type Teller, type Telling } from "../story/models/telling.ts";
import { isAction, lineOf, linesOf, type Passage, type StoryLine, type ToldThreat } from "../story/rules/telling.ts";
import type { Journey } from "./models/journey.ts";
import { knownSurvivor } from "./models/known.ts";
import { allLogs } from "./models/logs.ts";
import { allPlayedSituations } from "./models/runs.ts";
import type { Situation } from "./models/situation.ts";
import type { Survivor } from "./models/survivor.ts";
import type { ThreatResult } from "./rules/attempts.ts";
import type { FinalSurvivor } from "./rules/ending.ts";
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
import { landsInPart, mostlyLands } from "./rules/threats.ts";
import { endingLines } from "./views/ending-view.ts";
import { threatView } from "./views/threat-view.ts";

type ToldEntry = LogEntry & { id: string };

const entriesOf = ({ system }: Situation, record: PlayRecord): ToldEntry[] =>
  inStoryOrder(completeLog(system.log, system.run, record));

type ThreatOfEntry = ThreatResult & { id: string };

function toldThreat({ id, text, face, inPart: prepared }: ThreatOfEntry): ToldThreat {
  // No die means the same as a 1, and a story need not speak of dice.
  const { fate, inPart } = threatView(text, face || 1, prepared);
  return { id, text, fate, inPart, landing: landsInPart(face) ? "part" : mostlyLands(face) ? "full" : "none" };
}

function threatLine(name: string, result: ThreatOfEntry): StoryLine {
  const { text, fate, inPart } = toldThreat(result);
  // The line has a full stop of its own after the quotation.
  const line = localize("Journey.threat", { name, threat: text.replace(/(?<!\.)\.$/, ""), fate });
  return {
    id: result.id,
    kind: mostlyLands(result.face) ? "event" : "detail",
    text: `${line} ${inPart}`.trim(),
    isMinor: true,
  };
}

/** An action with no words is told by its traits. */
function attemptPassage({ id, survivorName: name, attempt: text, traitNames, threats: results }: ToldEntry): Passage {
  const threats = results.map((result, index) => ({ ...result, id: `${id} threat ${index}` }));
  const traits = formatList(traitNames.map((trait) => localize("Words.quoted", { text: trait })));
  const sentence = localize(traits ? "Journey.byTraits" : "Journey.wordless", { name, traits });
  const lines = [
    ...linesOf("detail", text ? localize("Words.said", { name, text }) : traits && sentence),
    ...threats.map((threat) => threatLine(name, threat)),
  ];
  return {
    kind: "attempt",
    name,
    text,
    sentence,
    hasTrait: !!traits,
    isFailure: false,
    threats: threats.map(toldThreat),
    lines,
  };
}

function entryPassage(entry: ToldEntry): Passage {
  const { kind, survivorName: name, traitName: trait, attempt, memory, isLastTrait } = entry;
  if (kind === "attempt") return attemptPassage(entry);
  if (kind === "restore") return { kind: "event", text: localize("Notice.restored", { name, trait }) };
  const text = localize(kind === "take" ? "Shadow.line" : "Forget.line", { name, trait });
  const lost = isLastTrait ? localize("Forget.lost", { name }) : "";
  const lines = [
    ...linesOf("event", kind === "forget" && attempt ? localize("Story.forgotFor", { name, trait, attempt }) : text),
    ...linesOf("detail", memory && localize("Memory.line", { memory })),
    ...linesOf("event", lost),
  ];
  return { kind: "forgetting", trait, text: `${text} ${lost}`.trim(), memory, lines };
}

const isForgetting = ({ kind }: LogEntry): boolean => kind === "forget" || kind === "take";

function situationPassages(journey: Journey, situation: Situation, record: PlayRecord): Passage[] {
  const entries = entriesOf(situation, record);
  const isOpen = situation === journey.system.openStep;
  const summary = isOpen ? "" : situation.system.summary;
  const cost = entries.reduce((sum, entry) => sum + entry.cost, 0);
  return [
    ...entries.flatMap((entry) => [
      // A forgetting follows its action, whose words the GM may have struck, so it does not repeat them.
      { ...entryPassage(isForgetting(entry) ? { ...entry, attempt: "" } : entry), id: entry.id },
      ...lineOf("event", `${entry.id} outcome`, entry.outcome),
    ]),
    ...lineOf("summary", summary, summary),
    ...linesOf("numbers", cost ? localize("Journey.push", { cost }) : ""),
    ...linesOf("event", isOpen ? localize("Situation.stillOpen") : ""),
  ];
}

/** An action whose dice are still being placed has its place in the story already. */
function countActions(situation: Situation, record: PlayRecord, except?: ReadonlySet<string>): number {
  const pending = actorsOf("survivor")
    .flatMap(({ system }) => system.pending)
    .filter(({ run, audience }) => run === situation.system.run && !audience.length);
  const told = entriesOf(situation, record).filter((entry) => isAction(entryPassage(entry)));
  // The key of a forgetting is that of its card, and then a time.
  return [...told, ...pending].filter(({ id }) => !except?.has(id.split("-")[0] ?? "")).length;
}

function memoriesPassage({ name, traits }: FinalSurvivor): Passage {
  const kept = traits.filter(({ memory }) => memory.trim());
  const lines = kept.map(({ name: trait, memory }) => localize("Ending.memory", { name, trait, memory }));
  const text = kept.map(({ memory }) => memory.trim()).join(" ");
  return { kind: "memories", text, lines: linesOf("detail", ...lines) };
}

function ending({ system }: Journey): Ending | undefined {
  const { isDeclared, survivors } = system.ending;
  if (!isDeclared) return undefined;
  const passages = endingLines(survivors).flatMap((text, index): Passage[] => {
    const survivor = survivors[index];
    const memories = survivor ? [{ ...memoriesPassage(survivor), id: `memories ${index}` }] : [];
    return [...lineOf("event", `survivor ${index}`, text), ...memories];
  });
  return { title: localize("Ending.heading"), passages, position: system.playedSteps.length };
}

/** Gives the forgettings whose trait was not returned later. */
function lastingForgettings(entries: ToldEntry[]): ToldEntry[] {
  const isRestored = ({ survivorName, traitName }: LogEntry, index: number): boolean =>
    entries
      .slice(index)
      .some(
        (later) => later.kind === "restore" && later.survivorName === survivorName && later.traitName === traitName,
      );
  return entries.filter((entry, index) => isForgetting(entry) && !isRestored(entry, index));
}

/** A log names nobody by id, but a survivor's own ledger still has the entries, whatever they are called now. */
function madeEntry({ system }: Survivor, { id }: ToldEntry): boolean {
  const event = system.log.events[id];
  // A copy holds the original's entries too, but none of its attempts in a journey and none of its events as its own.
  const isOwn = event ? event.isOwn : !!system.log.attempts[id];
  return isOwn && system.entries.some((own) => own.id === (event?.entryId ?? id));
}

/** Gives the traits that private pushes took in a journey, once everyone can see that they are gone. */
function forgottenInPrivate(survivor: Survivor, { system: { playedSteps } }: Journey): string[] {
  const runs = playedSteps.flatMap(({ system }) => system.run || []);
  const known = [...knownSurvivor(survivor, EVERYONE).state.forgotten.values()];
  return known.flatMap(({ entry, push }) => (push?.audience.length && runs.includes(push.run) ? entry.traitName : []));
}

/** Gives the party, and then those who have left it or been deleted. */
function castOf(journey: Journey, entries: ToldEntry[]): Cast {
  const forgettings = lastingForgettings(entries);
  const { survivors: finals } = journey.system.ending;
  const rememberedBy = (name: string): string[] | undefined =>
    finals.find((final) => final.name === name)?.traits.map((trait) => trait.name);
  const survivors = actorsOf("survivor");
  const makers = entries.map((entry) => survivors.find((survivor) => madeEntry(survivor, entry)));
  const members = new Set([...journey.system.characters, ...makers.flatMap((maker) => maker ?? [])]);
  const present = [...members].map((survivor) => {
    const { name, system } = survivor;
    // What a survivor forgets after the journey's end is no part of it.
    const remembered = rememberedBy(name) ?? knownSurvivor(survivor, EVERYONE).remembered.map((trait) => trait.name);
    const traits = system.traits.map((trait) => ({ name: trait.name, isForgotten: !remembered.includes(trait.name) }));
    return { ...castMember(name, survivor), traits };
  });
  const loggedNames = entries.flatMap(({ survivorName }, index) => (makers[index] ? [] : survivorName));
  const goneNames = [...new Set([...loggedNames, ...finals.map(({ name }) => name)])].filter(
    (name) =>
      !present.some((member) => member.name === name) &&
      !entries.some(({ survivorName }, index) => survivorName === name && makers[index]),
  );
  const gone = goneNames.map((name) => ({
    ...castMember(name),
    traits: [
      ...(rememberedBy(name) ?? []).map((trait) => ({ name: trait, isForgotten: false })),
      ...forgettings.flatMap((entry) =>
        entry.survivorName === name ? { name: entry.traitName, isForgotten: true } : [],
      ),
    ],
  }));
  const hidden = [...members].flatMap((survivor) => forgottenInPrivate(survivor, journey));
  return { party: [...present, ...gone], forgotten: [...forgettings.map(({ traitName }) => traitName), ...hidden] };
}

/** Gives a chapter for each name under which something was forgotten or restored, of all that no journey tells. */
function outsideJourneys(record: PlayRecord): Telling & { playedAt: number } {
  const entries = allPlayedSituations().flatMap((situation) => entriesOf(situation, record));
  const toldIds = new Set(entries.map(({ id }) => id));
  const events = storyEvents(allLogs()).filter(({ id }) => !toldIds.has(id));
  const chapters = [...new Set(events.map(({ survivorName }) => survivorName))].map((title) => ({
    title,
    passages: events.flatMap((event) =>
      event.survivorName === title ? entryPassage({ ...entryOfEvent(event), id: event.id }) : [],
    ),
  }));
  // Playing a journey changes its survivors too, and that does not count as play outside one.
  const isInJourney = ({ system }: Survivor): boolean => !!confirmedEntries(system.entries).at(-1)?.run;
  const outside = actorsOf("survivor").filter((survivor) => survivor.system.hasBeenPlayed && !isInJourney(survivor));
  const isUnderWay = lastPlayedStory("journey")?.system.hasEnded === false;
  const playedAt = isUnderWay ? 0 : Math.max(0, ...outside.map(({ _stats }) => _stats.modifiedTime ?? 0));
  return { id: "lethe", title: localize("Game.lethe"), premise: "", chapters, playedAt };
}

export function teller(): Teller {
  const record = playRecord(allLogs());
  const allEntries = ({ system }: Journey): ToldEntry[] =>
    system.playedSteps.flatMap((step) => entriesOf(step, record));
  return {
    step: (journey: Journey, situation: Situation) => situationPassages(journey, situation, record),
    countActions: (situation: Situation, except) => countActions(situation, record, except),
    ending,
    cast: (journey: Journey) => castOf(journey, allEntries(journey)),
    outsideStories: () => outsideJourneys(record),
  };
}
