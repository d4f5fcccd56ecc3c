import { array, boolean, number, numberOrNull, schema, string, union, type Field } from "../../foundry/data/fields.ts";
import { renameFields, type Source, type SourceMigration } from "../../foundry/migrations/migrate-source.ts";
import type { StoredEntry } from "../rules/entries.ts";

export const entryField = (): Field<StoredEntry> =>
  schema<StoredEntry>({
    kind: union("action"),
    time: number(),
    order: number(),
    rerollCount: number(),
    cancelled: boolean(),
    promptId: string(),
    attempt: string(),
    traitNames: array(string()),
    threats: array(string()),
    outcome: string(),
    faces: array(number()),
    pushed: boolean(),
    draftPlacement: array(numberOrNull()),
    placement: array(numberOrNull()),
    trackSize: number(),
    carry: boolean(),
    audience: array(string()),
    hiddenDuring: number(),
    traitId: string(),
    survivorName: string(),
    traitName: string(),
    originId: string(),
    isLastTrait: boolean(),
    oblivion: number(),
    run: string(),
    position: number(),
    inPart: array(string()),
    memory: string(),
    isTaken: boolean(),
  });

const rename = renameFields({
  prompt: "promptId",
  draft: "draftPlacement",
  size: "trackSize",
  trait: "traitId",
  value: "oblivion",
});

/** The fragment of an update can lack the ledger, or hold null for an entry that it deletes. */
const isSource = (value: unknown): value is Source => typeof value === "object" && value !== null;

const entriesIn = ({ ledger }: Source): Source[] => (isSource(ledger) ? Object.values(ledger).filter(isSource) : []);

export const RENAME_ENTRY_FIELDS: SourceMigration = {
  isNeeded: (source) => entriesIn(source).some((entry) => rename.isNeeded(entry)),
  migrate: (source) => entriesIn(source).forEach((entry) => rename.migrate(entry)),
};
