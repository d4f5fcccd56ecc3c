// Adds the characters and stories in a user's files to the pack sources.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { within } from "./check.ts";
import { readContext } from "./documents.ts";
import { readExported, readWritten } from "./exported.ts";
import { readLibrary } from "./load.ts";
import { type AddOptions, type Addition, CharacterPlanner, StoryPlanner } from "./placing.ts";
import { ROOT, readInput } from "./project.ts";
import { type Library, describeRemark, parseText } from "./text.ts";

export interface AddedFile {
  additions: Addition[];
  /** What was not understood in a text, and is kept as it was written. */
  remarks: string[];
}

/** An export is known by its first characters too, since it may have been saved under any name. */
const isJson = (file: string, content: string): boolean => /\.json$/i.test(file) || /^\s*\{\s*"/.test(content);

/** Every draft is written before any takes its place, so that a write which fails costs nothing that was there. */
function write(additions: Addition[]): void {
  const draftOf = (file: string): string => path.join(path.dirname(file), `.${path.basename(file)}.draft`);
  for (const { file, content } of additions) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(draftOf(file), content);
  }
  for (const { file } of additions) renameSync(draftOf(file), file);
}

/** Checks every file first, so that one bad file leaves the sources as they were. */
export function addFiles(files: string[], options: AddOptions, context = readContext(ROOT)): AddedFile[] {
  const [characters, stories] = [new CharacterPlanner(options, context), new StoryPlanner(options, context)];
  let library: Library | undefined;

  function plan(file: string): AddedFile {
    const content = readInput(file);
    if (isJson(file, content))
      return { additions: [characters.plan(readExported(content, context.icons), file)], remarks: [] };
    library ??= readLibrary(context);
    // An accent can be saved in two ways, and a name must be the same name in both.
    const text = content.normalize();
    const read = parseText(text, library);
    const additions = read.story
      ? [stories.plan(text, read, library, file)]
      : readWritten(read, context.icons).map((character) => characters.plan(character, file));
    return { additions, remarks: read.remarks.map(describeRemark) };
  }

  const planned = files.map((file) => within(file, () => plan(file)));
  write(planned.flatMap(({ additions }) => additions).filter(({ change }) => change !== "unchanged"));
  return planned;
}
