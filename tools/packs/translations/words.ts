// The words of a document, as against its rules, pictures and ids.
import { type Fields, isFields } from "../check.ts";

const WORDS =
  /\.(?:name|description|notes?|want|inPart|hindrance|opening|content(?:Note)?|markdown|html|outcomes\.\w+)$/;

/** `path` is the keys that lead to a value, each after a dot. */
export const holdsWords = (path: string): boolean => WORDS.test(path);

/** Replaces, in place, each text of a source. A result that links to a document takes that document's name. */
export function replaceWords(source: Fields | unknown[], replace: (text: string) => string, path = ""): void {
  if (isFields(source) && source.type === "document") return;
  for (const [key, value] of Object.entries(source)) {
    if (isFields(value) || Array.isArray(value)) replaceWords(value, replace, `${path}.${key}`);
    else if (typeof value === "string" && value && holdsWords(`${path}.${key}`))
      Reflect.set(source, key, replace(value));
  }
}

export function wordsIn(source: Fields): string[] {
  const found: string[] = [];
  replaceWords(source, (text) => (found.push(text), text));
  return found;
}
