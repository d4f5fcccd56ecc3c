// The entries of a survivor's ledger: how they are stored, and the four shapes in which they are read.
import { MAX_LINE, withinRange } from "../../rules/input.ts";
import { withIds, type Timed } from "../../rules/records.ts";
import { TRACK_SIZE, validTrackSize } from "./oblivion.ts";
import { validPlacement, withForced } from "./placement.ts";
import { MAX_DICE, validFaces, validThreats } from "./pool.ts";

/** Where in a journey something happened. */
export interface PlaceInStory {
  /** The run of the situation. It is blank outside a journey. */
  run: string;
  /** Orders what all survivors do in one run, without their users' clocks. */
  position: number;
}

interface BaseEntry extends Timed, PlaceInStory {
  /** Its place among the confirmed entries. It is 0 while an action's dice are still being placed. */
  order: number;
  /** The survivor's `rerollCount` when the entry was made. Entries with another count are of an earlier character. */
  rerollCount: number;
}

export interface ActionEntry extends BaseEntry {
  kind: "action";
  cancelled: boolean;
  /** The prompt that it answers, if any. */
  promptId: string;
  survivorName: string;
  attempt: string;
  /** The traits in use. An action from before 0.3.0 has none. */
  traitNames: string[];
  threats: string[];
  /** For each threat, how it lands in part. It is blank where nobody has prepared that. */
  inPart: string[];
  /** A line on what came of it, by the player or the GM. */
  outcome: string;
  faces: number[];
  pushed: boolean;
  /** The placement before it is confirmed. It is a field of its own, so that a late move cannot alter `placement`. */
  draftPlacement: (number | null)[];
  placement: (number | null)[];
  /** The track's size and carry when the action was confirmed. */
  trackSize: number;
  carry: boolean;
  audience: string[];
  /** The `openingOrder` of the situation that must end before others learn what a private push cost. */
  hiddenDuring: number;
}

/** What the story says of a trait, as it was at the time. */
export interface TraitWords {
  survivorName: string;
  traitName: string;
  /** Stands for the actor on which the entry was made, so that a copy's entry can be told from the original's. */
  originId: string;
}

export interface ForgetEntry extends BaseEntry, TraitWords {
  kind: "forget";
  traitId: string;
  /** Whether it left the survivor Lost. */
  isLastTrait: boolean;
  memory: string;
  /** Whether a Shadow took the trait, and not a push. Only such an entry can be cancelled. */
  isTaken: boolean;
  cancelled: boolean;
}

/** A GM returns a forgotten trait. */
export interface RestoreEntry extends BaseEntry, TraitWords {
  kind: "restore";
  traitId: string;
}

/** A GM sets the track. */
export interface SetEntry extends BaseEntry {
  kind: "set";
  oblivion: number;
}

export type Entry = ActionEntry | ForgetEntry | RestoreEntry | SetEntry;

type FieldsOf<Shape> = Omit<Shape, "id" | "kind">;

/** Every kind is stored with the same fields, so that an entry of an unknown kind is still valid data. */
export interface StoredEntry extends FieldsOf<ActionEntry>, FieldsOf<ForgetEntry>, FieldsOf<SetEntry> {
  kind: Entry["kind"];
}

/** By entry id, which for an action is also the id of its card. */
export type StoredLedger = Record<string, StoredEntry>;

export const BLANK_ENTRY: StoredEntry = {
  kind: "action",
  time: 0,
  order: 0,
  rerollCount: 0,
  cancelled: false,
  promptId: "",
  attempt: "",
  traitNames: [],
  threats: [],
  faces: [],
  pushed: false,
  draftPlacement: [],
  placement: [],
  trackSize: 0,
  carry: false,
  audience: [],
  hiddenDuring: 0,
  traitId: "",
  survivorName: "",
  traitName: "",
  originId: "",
  isLastTrait: false,
  oblivion: 0,
  run: "",
  position: 0,
  inPart: [],
  outcome: "",
  memory: "",
  isTaken: false,
};

/** Reads a time or a count. The limit is low enough that adding 1 still gives a larger number. */
export const validCount = (value: number): number => withinRange(value, 0, 2 ** 52);

function readEntry(stored: StoredEntry & { id: string }): Entry | null {
  const { id, kind, traitId, survivorName, traitName, originId } = stored;
  const base = {
    id,
    time: validCount(stored.time),
    order: validCount(stored.order),
    rerollCount: validCount(stored.rerollCount),
    run: stored.run,
    position: validCount(stored.position),
  };
  switch (kind) {
    case "action": {
      const { cancelled, promptId, pushed, carry, audience, hiddenDuring } = stored;
      const [threats, faces] = [validThreats(stored.threats), validFaces(stored.faces)];
      return {
        ...base,
        kind,
        cancelled,
        promptId,
        attempt: stored.attempt.slice(0, MAX_LINE),
        traitNames: stored.traitNames.slice(0, MAX_DICE),
        survivorName,
        threats,
        inPart: validThreats(stored.inPart),
        outcome: stored.outcome.slice(0, MAX_LINE),
        faces,
        pushed,
        draftPlacement: withForced(faces, validPlacement(stored.draftPlacement, faces.length, threats.length)),
        placement: validPlacement(stored.placement, faces.length, threats.length),
        trackSize: validTrackSize(stored.trackSize),
        carry,
        audience,
        hiddenDuring,
      };
    }
    case "forget": {
      const { isLastTrait, isTaken, cancelled } = stored;
      const memory = stored.memory.slice(0, MAX_LINE);
      return { ...base, kind, traitId, survivorName, traitName, originId, isLastTrait, memory, isTaken, cancelled };
    }
    case "restore":
      return { ...base, kind, traitId, survivorName, traitName, originId };
    case "set":
      return { ...base, kind, oblivion: withinRange(stored.oblivion, 0, TRACK_SIZE.max - 1) };
    default:
      return null;
  }
}

/** A macro can store anything. So numbers and lists are read within their range, and unknown kinds are passed over. */
export const readLedger = (ledger: StoredLedger): Entry[] => withIds(ledger).flatMap((entry) => readEntry(entry) ?? []);
