// A journey as a book.
import { castMember } from "../book/cast.ts";
import { actorsOf, idOf, isActor } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import type { BookGame, CastMember, Chapter, Passage, ToldStory, ToldThreat } from "../story/book-game.ts";
import { assetLines } from "../story/models/asset-lines.ts";
import { meetingLines } from "../story/models/meetings.ts";
import { linesOf } from "../story/rules/telling.ts";
import type { Journey } from "./models/journey.ts";
import { allLogs } from "./models/logs.ts";
import type { Situation } from "./models/situation.ts";
import type { Survivor } from "./models/survivor.ts";
import type { ThreatResult } from "./rules/attempts.ts";
import { completeLog, inStoryOrder, playRecord, type LogEntry } from "./rules/situation-log.ts";
import { mostlyLands } from "./rules/threats.ts";
import { endingLines } from "./views/ending-view.ts";
import { threatView } from "./views/placing-view.ts";
import { survivorPaperView } from "./views/survivor-paper-view.ts";

type ToldEntry = LogEntry & { id: string };

const isForgetting = ({ kind }: LogEntry): boolean => kind === "forget" || kind === "take";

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

function toldThreat({ text, face, inPart: prepared }: ThreatResult): ToldThreat {
  // No die means the same as a 1, and a story need not speak of dice.
  const { fate, inPart } = threatView(text, face || 1, prepared);
  return { text, fate, inPart, lands: mostlyLands(face) };
}

function entryPassages(entry: LogEntry): Passage[] {
  const { kind, survivorName: name, attempt, threats, traitName: trait, memory, isLastTrait } = entry;
  if (kind === "restore") return linesOf("event", localize("Notice.restored", { name, trait }));
  if (kind === "attempt") {
    return [{ kind, name, text: attempt, isFailure: false, threats: threats.map(toldThreat) }];
  }
  const text = localize(kind === "take" ? "Shadow.line" : "Forget.line", { name, trait });
  const lost = isLastTrait ? localize("Forget.lost", { name }) : "";
  return [{ kind: "forgetting", trait, text: `${text} ${lost}`.trim(), memory }];
}

function situationChapter(journey: Journey, situation: Situation, entries: ToldEntry[]): Chapter {
  const stepId = idOf(situation);
  const isOpen = situation === journey.system.openStep;
  const cost = entries.reduce((sum, entry) => sum + entry.cost, 0);
  const passages = [
    ...meetingLines(journey, stepId),
    ...entries.flatMap(entryPassages),
    ...(isOpen ? linesOf("event", localize("Situation.stillOpen")) : linesOf("summary", situation.system.summary)),
    ...assetLines(journey, stepId),
    ...linesOf("numbers", cost ? localize("Journey.push", { cost }) : ""),
  ];
  return { title: situation.name, stepId, passages };
}

function endingChapter({ system: { ending } }: Journey): Chapter[] {
  if (!ending.isDeclared) return [];
  const lines = endingLines(ending.survivors);
  const passages = lines.flatMap((line, index) => {
    const memories = ending.survivors[index]?.traits.map(({ memory }) => memory.trim()) ?? [];
    return [...linesOf("event", line), ...linesOf("detail", memories.filter(Boolean).join(" "))];
  });
  return [{ title: localize("Ending.heading"), stepId: "", passages }];
}

/** A log names nobody by id, but a survivor's own ledger still has the entries, whatever they are called now. */
function madeEntry({ system }: Survivor, { id }: ToldEntry): boolean {
  const event = system.log.events[id];
  // A copy holds the original's entries too, but none of its attempts in a journey and none of its events as its own.
  const isOwn = event ? event.isOwn : !!system.log.attempts[id];
  return isOwn && system.entries.some((own) => own.id === (event?.entryId ?? id));
}

/** Gives the party, and then those who have left it or been deleted. */
function castOf(journey: Journey, entries: ToldEntry[], forgettings: ToldEntry[]): CastMember[] {
  const { survivors: finals } = journey.system.ending;
  const rememberedBy = (name: string): string[] | undefined =>
    finals.find((final) => final.name === name)?.traits.map((trait) => trait.name);
  const survivors = actorsOf("survivor");
  const makers = entries.map((entry) => survivors.find((survivor) => madeEntry(survivor, entry)));
  const present = [...new Set([...journey.system.characters, ...makers.flatMap((maker) => maker ?? [])])].map(
    (survivor) => {
      const { name, system } = survivor;
      // What a survivor forgets after the journey's end is no part of it.
      const remembered = rememberedBy(name) ?? system.remembered.map((trait) => trait.name);
      const traits = system.traits.map((trait) => ({
        name: trait.name,
        isForgotten: !remembered.includes(trait.name),
      }));
      return { ...castMember(name, survivor), traits };
    },
  );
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
  return [...present, ...gone];
}

function tellJourney(journey: Journey): ToldStory {
  const record = playRecord(allLogs());
  const played = journey.system.playedSteps.map((situation) => ({
    situation,
    entries: inStoryOrder(completeLog(situation.system.log, situation.system.run, record)),
  }));
  const allEntries = played.flatMap(({ entries }) => entries);
  const forgettings = lastingForgettings(allEntries);
  const chapters = played.map(({ situation, entries }) => situationChapter(journey, situation, entries));
  return {
    party: castOf(journey, allEntries, forgettings),
    chapters: [...chapters, ...endingChapter(journey)],
    forgotten: forgettings.map(({ traitName }) => traitName),
  };
}

export const book: BookGame = {
  emblem: "",
  tell(story) {
    const journey: unknown = story;
    if (!isActor(journey, "journey")) throw new Error(`"${story.name}" is not a journey.`);
    return tellJourney(journey);
  },
  characterSheet: (header, character) => ({
    template: "print/survivor",
    view: survivorPaperView(header, isActor(character, "survivor") ? character : undefined),
  }),
};
