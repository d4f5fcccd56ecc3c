// Decides where a story goes among the pack sources. It is kept as its author wrote it.
import path from "node:path";
import { LINE_END } from "../../src/text/rules/lines.ts";
import type { TextRead } from "../../src/text/rules/read.ts";
import type { Context } from "./documents.ts";
import { readInput } from "./input.ts";
import { readSources } from "./load.ts";
import { type AddOptions, type Addition, type Resident, comesFrom, freeFile, requireReplaceable } from "./placing.ts";
import { filesUnder, isMarkdown, isYaml, sourceFolder } from "./project.ts";
import { within } from "./shape.ts";
import { adventureSource } from "./sources.ts";
import { adventureFromText, adventurePack } from "./text-adventure.ts";
import { type Library, parseText } from "./text.ts";

type Story = Resident & { name: string | undefined; content?: string };

const withPlainLineEnds = (text: string): string => `${text.trimEnd().split(LINE_END).join("\n")}\n`;

function residents(pack: string, into: string, library: Library): Story[] {
  const files = filesUnder(path.join(into, sourceFolder(pack)));
  const inYaml = files
    .filter(isYaml)
    .flatMap((file) => within(file, () => readSources(file, adventureSource)).map((source) => ({ ...source, file })));
  const guides = inYaml.flatMap(({ journal }) => journal.map(({ pagesFrom }) => path.basename(pagesFrom)));
  const inText = files.filter((file) => isMarkdown(file) && !guides.includes(path.basename(file)));
  return [
    ...inYaml.map(({ name, file }) => ({ pack, name, file, fixed: "That one is YAML, so remove it by hand" })),
    ...inText.map((file) =>
      within(file, () => {
        const content = withPlainLineEnds(readInput(file));
        return { pack, name: parseText(content, library).story?.name, file, content, fixed: undefined };
      }),
    ),
  ];
}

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
    const known = [...this.#planned, ...residents(pack, this.#options.into, library)];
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
