// Decides where a character or a story goes among the pack sources, and whether it may replace one that is there.
import { existsSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { LINE_END } from "../../src/text/rules/lines.ts";
import type { TextRead } from "../../src/text/rules/read.ts";
import { type Fields, SourceError, check, within } from "./check.ts";
import { type Context, actor, idFor } from "./documents.ts";
import type { Exported } from "./exported.ts";
import { readSources } from "./load.ts";
import { filesUnder, isMarkdown, isYaml, readInput, sourceFolder } from "./project.ts";
import { type ActorSource, characterSource } from "./sources.ts";
import { adventureFromText, adventurePack } from "./text-adventure.ts";
import { type Library, parseText } from "./text.ts";

export interface AddOptions {
  /** The folder that holds the pack sources. */
  into: string;
  replace: boolean;
}

export interface Addition {
  name: string;
  file: string;
  content: string;
  change: "added" | "replaced" | "unchanged";
  /** What the user should know of it, such as what was left out. */
  notices: string[];
}

/** A character or story that is in a pack, or is about to be. */
interface Resident {
  pack: string;
  file: string;
  /** Why it cannot be replaced, if it cannot. */
  fixed: string | undefined;
}

const comesFrom = (file: string): string => `It comes from ${file}, so rename one of the two`;

function freeFile(folder: string, name: string, extension: string, taken: Resident[]): string {
  const words = name.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();
  const stem = (words.match(/[a-z0-9]+/g) ?? ["unnamed"]).join("-").slice(0, 60);
  for (let copy = 1; ; copy += 1) {
    const file = path.join(folder, copy === 1 ? `${stem}.${extension}` : `${stem}-${copy}.${extension}`);
    if (!existsSync(file) && !taken.some((resident) => resident.file === file)) return file;
  }
}

function requireReplaceable(name: string, { file, fixed }: Resident, { replace }: AddOptions): void {
  if (replace && !fixed) return;
  throw new SourceError(
    `a different "${name}" has the place of ${file}. ${fixed ?? "Rename this one, or pass --replace"}`,
  );
}

type Character = Resident & { source: ActorSource };

function charactersIn(pack: string, into: string): Character[] {
  return filesUnder(path.join(into, sourceFolder(pack)))
    .filter(isYaml)
    .flatMap((file) => {
      const sources = within(file, () => readSources(file, characterSource));
      const fixed = sources.length > 1 ? "That file holds several characters, so edit it by hand" : undefined;
      return sources.map((source) => ({ pack, file, source, fixed }));
    });
}

export class CharacterPlanner {
  readonly #options: AddOptions;
  readonly #context: Context;
  readonly #known: Character[];

  constructor(options: AddOptions, context: Context) {
    this.#options = options;
    this.#context = context;
    this.#known = ["delvers", "survivors"].flatMap((pack) => charactersIn(pack, options.into));
  }

  plan({ pack, source: given, notices }: Exported, from: string): Addition {
    const { file, change, written } = this.#place(pack, given);
    const source = check(characterSource, written);
    this.#known.unshift({ pack, file, source, fixed: comesFrom(from) });
    const content = stringify(written, { lineWidth: 116, aliasDuplicateObjects: false });
    return { name: source.name, file, content, change, notices };
  }

  #place(pack: string, given: Fields): Pick<Addition, "file" | "change"> & { written: Fields } {
    const source = check(characterSource, given);
    const { name } = source;
    const document = actor(source, pack, this.#context);
    const namesake = this.#known.find(
      (other) => other.pack === pack && (other.source.name === name || other.source._id === idFor(pack, name)),
    );
    if (!namesake) {
      const file = freeFile(path.join(this.#options.into, sourceFolder(pack)), name, "yml", this.#known);
      return { file, change: "added", written: given };
    }

    const { file } = namesake;
    const { _id, folder } = namesake.source;
    const present = actor({ ...namesake.source, _id: undefined, folder: undefined }, pack, this.#context);
    if (isDeepStrictEqual(present, document)) return { file, change: "unchanged", written: given };
    requireReplaceable(name, namesake, this.#options);
    // The old id keeps links to the character working.
    return { file, change: "replaced", written: { _id, ...given, folder } };
  }
}

type Story = Resident & { name: string | undefined; content: string };

const withPlainLineEnds = (text: string): string => `${text.trimEnd().split(LINE_END).join("\n")}\n`;

function storiesIn(pack: string, into: string, library: Library): Story[] {
  return filesUnder(path.join(into, sourceFolder(pack)))
    .filter(isMarkdown)
    .map((file) =>
      within(file, () => {
        const content = withPlainLineEnds(readInput(file));
        return { pack, name: parseText(content, library).story?.name, file, content, fixed: undefined };
      }),
    );
}

/** A story is kept as its author wrote it. */
export class StoryPlanner {
  readonly #options: AddOptions;
  readonly #context: Context;
  readonly #planned: Story[] = [];

  constructor(options: AddOptions, context: Context) {
    this.#options = options;
    this.#context = context;
  }

  plan(text: string, read: TextRead, library: Library, from: string): Addition {
    const [pack, content] = [adventurePack(read), withPlainLineEnds(text)];
    const { name } = adventureFromText(content, pack, library, this.#context);
    const known = [...this.#planned, ...storiesIn(pack, this.#options.into, library)];
    const namesake = known.find((other) => other.pack === pack && other.name === name);
    if (namesake && namesake.content !== content) requireReplaceable(name, namesake, this.#options);

    const file = namesake?.file ?? freeFile(path.join(this.#options.into, sourceFolder(pack)), name, "md", known);
    this.#planned.push({ pack, name, file, content, fixed: comesFrom(from) });
    const change = !namesake ? "added" : namesake.content === content ? "unchanged" : "replaced";
    const counts = {
      [`${read.format.step.type}s`]: read.story?.items,
      people: read.people,
      characters: read.characters,
      pages: read.guide?.pages,
    };
    const summary = Object.entries(counts).map(([what, all = []]) => `${what}: ${all.length}`);
    return { name, file, content, change, notices: [`Its ${summary.join(", ")}.`] };
  }
}
