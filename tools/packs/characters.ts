// Decides where a character goes among the pack sources.
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { type Context, actor, idFor } from "./documents.ts";
import type { Exported } from "./exported.ts";
import { readSources } from "./load.ts";
import { type AddOptions, type Addition, type Resident, comesFrom, freeFile, requireReplaceable } from "./placing.ts";
import { filesUnder, isYaml, sourceFolder } from "./project.ts";
import { type Fields, within } from "./shape.ts";
import { type ActorSource, actorSource } from "./sources.ts";

type Character = Resident & { source: ActorSource };

function residents(pack: string, into: string): Character[] {
  return filesUnder(path.join(into, sourceFolder(pack)))
    .filter(isYaml)
    .flatMap((file) => {
      const sources = within(file, () => readSources(file, actorSource));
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
    this.#known = ["delvers", "survivors"].flatMap((pack) => residents(pack, options.into));
  }

  plan({ pack, source: given, notices }: Exported, from: string): Addition {
    const { file, change, written } = this.#place(pack, given);
    const source = actorSource(written);
    this.#known.unshift({ pack, file, source, fixed: comesFrom(from) });
    const content = stringify(written, { lineWidth: 116, aliasDuplicateObjects: false });
    return { name: source.name, file, content, change, notices };
  }

  #place(pack: string, given: Fields): Pick<Addition, "file" | "change"> & { written: Fields } {
    const source = actorSource(given);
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
