// Reads a story or characters from text, as docs/text.md describes it.
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { fieldNamed, type ItemData, type SystemData, type TextFormat } from "../../rules/text-format.ts";
import type { Asset } from "../../story/rules/assets.ts";
import { linkTargets, PERSON_TYPE, type ActorData, type GuideData, type TextDocuments } from "./documents.ts";
import { escapeMarkdown } from "./escapes.ts";
import { addParagraph, type Remark } from "./fields.ts";
import { findGame, isNameOf } from "./games.ts";
import { withMarkedHeadings } from "./headings.ts";
import { vocabularyOf } from "./labels.ts";
import { isPicturePath, joinLines, splitLines, splitList, unescape } from "./lines.ts";
import { linesToHtml, MAX_CONVERTED_LINES } from "./markdown.ts";
import { Names, type Target } from "./names.ts";
import { readSections, type Section, type SectionKind } from "./sections.ts";
import { ValueReader, type ValueContext } from "./values.ts";

export type DocumentName = "Actor" | "Item" | "JournalEntry" | "JournalEntryPage";

export interface ReadContext {
  formats: readonly TextFormat[];
  /** The game that the text must be for, if that is known. A character may then lack a name. */
  expected?: TextFormat | undefined;
  /** Gives a document's id. No two calls have the same arguments, since a repeated name is numbered. */
  id(documentName: DocumentName, name: string, parentId: string): string;
  /** Showdown, with `CONVERTER_OPTIONS`. */
  markdownToHtml(markdown: string): string;
  /** Gives the path of the portrait or icon of this name. */
  findPicture(name: string): string | undefined;
  /** Gives the uuid of the Scene of this name, or of one that shows the picture at this path. */
  findBackdrop(nameOrPath: string, isPath: boolean): string | undefined;
  /** Gives the uuid of a document outside the text, such as a page of the rules. */
  findDocument(name: string): string | undefined;
  findReward(name: string): ItemData | undefined;
}

export interface TextRead extends TextDocuments {
  format: TextFormat;
  sections: Section[];
  /** In the order of their lines. */
  remarks: Remark[];
}

const SORT_STEP = 100_000;

const positions = (actors: readonly ActorData[]): Record<string, number> =>
  Object.fromEntries(actors.map(({ _id }, index) => [_id, index + 1]));

type Step = ActorData["items"][number];

/** Gives every document its id first, so that a link can lead to a section further down. */
class DocumentReader {
  readonly documents: TextDocuments;
  readonly #sections: readonly Section[];
  readonly #format: TextFormat;
  readonly #context: ReadContext;
  readonly #values: ValueContext;
  readonly #namesakes = new Map<string, number>();
  readonly #people: Names<ActorData>;
  #targets = new Names<Target>([]);

  constructor(sections: readonly Section[], format: TextFormat, context: ReadContext, remarks: Remark[]) {
    this.#sections = sections;
    this.#format = format;
    this.#context = context;
    this.#values = {
      ...context,
      remarks,
      budget: { lines: MAX_CONVERTED_LINES },
      vocabulary: vocabularyOf(format),
      findTarget: (name, line) => this.#findTarget(name, line),
    };

    const actors = (kind: SectionKind, type: string): ActorData[] =>
      this.#all(kind).map(({ name }) => ({ _id: this.#id("Actor", name), name, type, system: {}, items: [] }));
    const [story] = actors("story", format.story.type);
    const people = actors("person", PERSON_TYPE);
    this.documents = {
      story,
      people,
      characters: actors("character", format.character.type),
      guide: this.#emptyGuide(),
    };
    if (story)
      story.items = this.#items(
        story,
        this.#all("step").map(({ name }) => ({ name, type: format.step.type, system: {} })),
      );
    this.#people = new Names(people);
  }

  read(): void {
    const { story, people, characters, guide } = this.documents;
    const rewards = new Map<string, string>();
    this.#each("step", story?.items, ({ _id }, { fields }, reader) => {
      const reward = fieldNamed(fields, "reward");
      if (reward) rewards.set(_id, reader.described(reward).name);
    });
    const assets = this.#all("asset").map(({ name }) => name);
    this.#targets = new Names(linkTargets(this.documents, assets, (id) => rewards.get(id) ?? ""));

    this.#each("story", story && [story], (...args) => this.#readStory(...args));
    this.#each("step", story?.items, (...args) => this.#readStep(...args));
    this.#each("person", people, (...args) => this.#readPerson(...args));
    this.#each("character", characters, (...args) => this.#readCharacter(...args));
    this.#each("page", guide?.pages, (page, { notes }) => (page.text.content = linesToHtml(notes, this.#values)));
  }

  #all(kind: SectionKind): Section[] {
    return this.#sections.filter((section) => section.kind === kind);
  }

  #each<T>(
    kind: SectionKind,
    documents: T[] = [],
    read: (document: T, section: Section, reader: ValueReader) => unknown,
  ): void {
    for (const [index, section] of this.#all(kind).entries()) {
      const document = documents[index];
      if (document) read(document, section, new ValueReader(section.notes, this.#values));
    }
  }

  #id(documentName: DocumentName, name: string, parentId = ""): string {
    const key = [documentName, parentId, name].join("\n");
    const count = (this.#namesakes.get(key) ?? 0) + 1;
    this.#namesakes.set(key, count);
    return this.#context.id(documentName, count > 1 ? `${name}\n${count}` : name, parentId);
  }

  #items(actor: ActorData, items: readonly ItemData[]): ActorData["items"] {
    return items.map((item, index) => ({
      ...item,
      _id: this.#id("Item", item.name, actor._id),
      sort: (index + 1) * SORT_STEP,
    }));
  }

  #emptyGuide(): GuideData | undefined {
    const [story] = this.#all("story");
    if (!story) return undefined;
    const reader = new ValueReader(story.notes, this.#values);
    const field = fieldNamed(story.fields, "guide");
    if (!this.#all("page").length) return field && reader.reject(field);
    const name = reader.line(field) || story.name;
    const _id = this.#id("JournalEntry", name);
    const pages = this.#all("page").map((page, index): GuideData["pages"][number] => ({
      _id: this.#id("JournalEntryPage", page.name, _id),
      name: page.name,
      type: "text",
      sort: (index + 1) * SORT_STEP,
      text: { format: 1, content: "" },
    }));
    return { _id, name, pages };
  }

  #findTarget(name: string, line: number): Target | undefined {
    const target = this.#targets.find(name, line);
    const uuid = target?.uuid ?? (name ? this.#context.findDocument(name) : undefined);
    return uuid ? { name, uuid } : undefined;
  }

  /** The game is known by now. A "Game:" line that says anything else is a note. */
  #checkGame({ fields }: Section, reader: ValueReader): void {
    for (const field of fields.filter(({ label }) => label === "game"))
      reader.parse(field, (value) => isNameOf(this.#format, value) || undefined);
  }

  #readPictures(document: ActorData | Step, { fields }: Section, reader: ValueReader): SystemData {
    const img = reader.picture(fieldNamed(fields, "icon"));
    if (img) document.img = img;
    const find = (value: string): string | undefined => this.#context.findBackdrop(value, isPicturePath(value));
    return { backdrop: reader.parse(fieldNamed(fields, "picture"), find) ?? "" };
  }

  #readStory(story: ActorData, section: Section, reader: ValueReader): void {
    const { fields, quoted, notes } = section;
    this.#checkGame(section, reader);
    // Players see all that is written on an asset or a character of theirs. So the GM's notes on it go here.
    for (const { name, line, gmNotes } of [...this.#all("asset"), ...this.#all("character")]) {
      const heading = { number: line, text: `#### ${escapeMarkdown(name)}` };
      if (gmNotes.some(({ text }) => text)) addParagraph(notes, [heading, ...gmNotes]);
    }
    story.system = {
      ...this.#readPictures(story, section, reader),
      ...this.#format.story.read(fields, reader),
      description: reader.plain(quoted),
      contentNote: reader.text(fieldNamed(fields, "content")),
      people: positions(this.documents.people),
      assets: Object.fromEntries(this.#all("asset").map((asset, index) => this.#readAsset(asset, index + 1, reader))),
      notes: linesToHtml(notes, this.#values),
    };
  }

  #readAsset({ name, tag, quoted }: Section, sort: number, reader: ValueReader): [string, Asset] {
    const state = tag ? "held" : "prepared";
    const history = { gainedIn: "", spentIn: "", gainedAs: "", spentAs: "" };
    return [derivedId(name, sort), { name, note: reader.plain(quoted), sort, state, ...history }];
  }

  #readStep(step: Step, section: Section, reader: ValueReader): void {
    const { fields, quoted, notes, tag } = section;
    const people = fields
      .filter(({ label }) => label === "people")
      .flatMap((field) =>
        splitList(joinLines(field.value)).flatMap(
          (name) =>
            this.#people.find(unescape(name.replace(/^\[(.*)\]$/s, "$1")), field.line) ??
            reader.reject(field, name) ??
            [],
        ),
      );
    const own = fields.filter(({ label }) => label in this.#format.step.fields);
    step.system = {
      ...this.#readPictures(step, section, reader),
      ...this.#format.step.read(own, reader, tag),
      description: linesToHtml(quoted, this.#values),
      people: positions([...new Set(people)]),
      notes: linesToHtml(notes, this.#values),
    };
  }

  #readDescribed(actor: ActorData, { fields, quoted, notes }: Section, reader: ValueReader): void {
    const img = reader.picture(fieldNamed(fields, "picture"));
    if (img) actor.img = img;
    actor.system = { description: reader.plain(quoted), notes: linesToHtml(notes, this.#values) };
  }

  #readPerson(person: ActorData, section: Section, reader: ValueReader): void {
    this.#readDescribed(person, section, reader);
    person.system.want = reader.text(fieldNamed(section.fields, "wants"));
  }

  #readCharacter(character: ActorData, section: Section, reader: ValueReader): void {
    if (!character.name && !this.#context.expected) refuse("textNoName", { line: section.line });
    this.#checkGame(section, reader);
    const own = section.fields.filter(({ label }) => label in this.#format.character.fields);
    character.items = this.#items(character, this.#format.character.read(own, reader));
    this.#readDescribed(character, section, reader);
  }
}

/** Throws a `Refusal` if the text is ambiguous or too large. */
export function readText(text: unknown, context: ReadContext): TextRead {
  const lines = withMarkedHeadings(splitLines(text), context.formats);
  if (!lines.some((line) => line.text)) refuse("textEmpty");
  const format = findGame(lines, context.formats, context.expected);
  const remarks: Remark[] = [];
  const sections = readSections(lines, format, context.formats, remarks);
  if (!sections.length) refuse("textEmpty");
  const reader = new DocumentReader(sections, format, context, remarks);
  reader.read();
  return { ...reader.documents, format, sections, remarks: remarks.sort((a, b) => a.line - b.line) };
}
