// Decides where exported characters go among the pack sources, and writes them there.
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { type Context, actor, idFor } from "./documents.ts";
import { type Exported, readExported } from "./exported.ts";
import { drawIcons } from "./icons.ts";
import { readSources } from "./load.ts";
import { ROOT, filesUnder, isYaml, readManifest, sourceFolder } from "./project.ts";
import { SourceError, within } from "./shape.ts";
import { type ActorSource, actorSource } from "./sources.ts";

export interface Addition extends Exported {
  name: string;
  file: string;
  change: "added" | "replaced" | "unchanged";
}

export interface AddOptions {
  /** The folder that holds the pack sources. */
  into: string;
  replace: boolean;
}

/** A character that is in a pack, or is about to be. */
interface Resident {
  pack: string;
  file: string;
  source: ActorSource;
  /** Why it cannot be replaced, if it cannot. */
  fixed: string | undefined;
}

function residents(pack: string, into: string): Resident[] {
  return filesUnder(path.join(into, sourceFolder(pack)))
    .filter(isYaml)
    .flatMap((file) => {
      const sources = within(file, () => readSources(file, actorSource));
      const fixed = sources.length > 1 ? "That file holds several characters, so edit it by hand" : undefined;
      return sources.map((source) => ({ pack, file, source, fixed }));
    });
}

function freeFile(folder: string, name: string, taken: Resident[]): string {
  const words = name.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();
  const stem = (words.match(/[a-z0-9]+/g) ?? ["character"]).join("-").slice(0, 60);
  for (let copy = 1; ; copy += 1) {
    const file = path.join(folder, copy === 1 ? `${stem}.yml` : `${stem}-${copy}.yml`);
    if (!existsSync(file) && !taken.some((resident) => resident.file === file)) return file;
  }
}

function plan(exported: Exported, known: Resident[], options: AddOptions, context: Context): Addition {
  const { pack } = exported;
  const source = actorSource(exported.source);
  const { name } = source;
  const document = actor(source, pack, context);
  const namesake = known.find(
    (other) => other.pack === pack && (other.source.name === name || other.source._id === idFor(pack, name)),
  );
  if (!namesake) {
    const file = freeFile(path.join(options.into, sourceFolder(pack)), name, known);
    return { ...exported, name, file, change: "added" };
  }

  const { file, fixed } = namesake;
  const { _id, folder } = namesake.source;
  const present = actor({ ...namesake.source, _id: undefined, folder: undefined }, pack, context);
  if (isDeepStrictEqual(present, document)) return { ...exported, name, file, change: "unchanged" };
  if (fixed || !options.replace) {
    const advice = fixed ?? "Rename this one, or pass --replace";
    throw new SourceError(`a different "${name}" has the place of ${file}. ${advice}`);
  }
  // The old id keeps links to the character working.
  return { ...exported, source: { _id, ...exported.source, folder }, name, file, change: "replaced" };
}

/** Checks every file first, so that one bad file leaves the sources as they were. */
export function addCharacters(files: string[], options: AddOptions): Addition[] {
  const context: Context = { root: ROOT, version: readManifest(ROOT).version, icons: drawIcons(ROOT) };
  const known = ["delvers", "survivors"].flatMap((pack) => residents(pack, options.into));
  const additions = files.map((file) =>
    within(file, () => {
      const addition = plan(readExported(file, context.icons), known, options, context);
      const fixed = `It comes from ${file}, so rename one of the two`;
      known.unshift({ pack: addition.pack, file: addition.file, source: actorSource(addition.source), fixed });
      return addition;
    }),
  );

  for (const { file, source } of additions.filter(({ change }) => change !== "unchanged")) {
    // A write that fails halfway must not cost the character that was there.
    const draft = path.join(path.dirname(file), `.${path.basename(file)}.draft`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(draft, stringify(source, { lineWidth: 116, aliasDuplicateObjects: false }));
    renameSync(draft, file);
  }
  return additions;
}
