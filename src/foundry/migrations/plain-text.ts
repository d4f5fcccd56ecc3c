// 0.1.0 stored plain text in fields that now hold HTML, and the text alone cannot tell them apart. So a model with
// such fields also has `savedAsHtml`, with a key for each:
// - missing, in a whole document: the text is 0.1.0's, and is converted as it is read;
// - false: it has been converted, but the server may still hold the plain text;
// - true: the server holds HTML.
import { textToHtml } from "../../rules/plain-html.ts";
import type { Source, SourceMigration } from "./migrate-source.ts";

interface MarkedSource extends Source {
  savedAsHtml?: Record<string, boolean>;
}

/** A source is a whole document, and not part of an update or a macro's data, if it has all of `otherFields`. */
export function plainTextToHtml(fields: readonly string[], otherFields: readonly string[]): SourceMigration {
  const plainFields = (source: MarkedSource): string[] =>
    fields.filter((field) => typeof source[field] === "string" && source.savedAsHtml?.[field] === undefined);
  return {
    isNeeded: (source) => otherFields.every((field) => field in source) && plainFields(source).length > 0,
    migrate(source: MarkedSource): void {
      for (const field of plainFields(source)) {
        source[field] = textToHtml(String(source[field]));
        source.savedAsHtml = { ...source.savedAsHtml, [field]: false };
      }
    },
  };
}

/** Sets `savedAsHtml` in an update that sends a converted field. Foundry leaves unchanged values out of a diff. */
export function markSavedHtml(current: MarkedSource, changes: MarkedSource, { diff = true }: { diff?: boolean }): void {
  for (const [field, isSaved] of Object.entries(current.savedAsHtml ?? {})) {
    const isSent = field in changes && (!diff || changes[field] !== current[field]);
    if (!isSaved && isSent) changes.savedAsHtml = { ...changes.savedAsHtml, [field]: true };
  }
}
