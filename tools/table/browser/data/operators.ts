/** Deleting and replacing keys: marked keys on 13, operators on 14. Inside the table both are marked keys. */
import { expandObject, isData, type Data } from "../../shared/objects.ts";
import { game, requireGeneration } from "../state.ts";

export class ForcedDeletion {
  readonly mark = "-=";
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function mark(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key)) requireGeneration(13, `The key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) return [value.mark + key, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isData(value) ? mark(value) : value];
  });
  return Object.fromEntries(entries);
}

/** A system's changes, as the table applies them. */
export const toMarked = (changes: Data): Data => mark(expandObject(changes));

/** The table's changes, as this generation shows them to a system. */
export function fromMarked(changes: Data): Data {
  if (game.release.generation === 13) return expandObject(changes);
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isData(value) ? fromMarked(value) : value];
  });
  return Object.fromEntries(entries);
}
