// Reads a story or characters from text, as docs/text.md describes it.
import { textToHtml } from "../../rules/plain-html.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { fieldNamed, type ItemData, type Line, type SystemData, type TextFormat } from "../../rules/text-format.ts";
import type { Asset } from "../../story/rules/assets.ts";
import {
  linkTargets,
  pageData,
  PERSON_TYPE,
  type ActorData,
  type Credits,
  type GuideData,
  type OwnedItem,
  type TextDocuments,
} from "./documents.ts";
import { escapeMarkdown } from "./escapes.ts";
import type { Remark } from "./fields.ts";
import { isNameOf, type TextOptions } from "./games.ts";
import type { SectionKind } from "./headings.ts";
import { vocabularyOf } from "./labels.ts";
import { addParagraph, isPicturePath, joinLines, splitList, unescape } from "./lines.ts";
import { readDefinitions, type Links } from "./markdown.ts";
import { Names, type Target } from "./names.ts";
import { fieldRules, readSections, type Section, type Sections } from "./sections.ts";
import { ValueReader, type ValueContext } from "./values.ts";

type DocumentName = "Actor" | "Item" | "JournalEntry" | "JournalEntryPage";

export interface ReadContext
  extends TextOptions, Pick<Links, "placePicture">, Pick<ValueContext, "findPicture" | "findReward"> {
  /** Gives a document's id. No two calls have the same arguments, since a repeated name is numbered. */
  id(documentName: DocumentName, name: string, parentId: string): string;
  /** Gives the uuid of the Scene of this name, or of one that shows the picture at this path. */
  findBackdrop(nameOrPath: string, isPath: boolean): string | undefined;
  /** Gives the uuid of a document outside the text, such as a page of the rules. */
  findDocument(name: string): string | undefined;
}

export interface TextRead extends TextDocuments, Sections {
  format: TextFormat;
  /** Those about privacy come first, and then they are in the order of their lines. */
  remarks: Remark[];
  /** Gives all of a section that players can come to read, as HTML that may still hold secrets. */
  publicParts: (section: Section) => { label: string; html: string }[];
}

const SORT_STEP = 100_000;

const positions = (actors: readonly ActorData[]): Record<string, number> =>
  Object.fromEntries(actors.map(({ _id }, index) => [_id, index + 1]));

function creditsIn({ fields }: Section, reader: ValueReader): { credits?: Credits } {
  const [author, licence] = [reader.line(fieldNamed(fields, "author")), reader.line(fieldNamed(fields, "licence"))];
  return author || licence ? { credits: { author, licence } } : {};
}

/** Gives every document its id first, so that a link can lead to a section further down. */
class DocumentReader {
  readonly documents: TextDocuments;
  readonly #sections: readonly Section[];
  readonly #format: TextFormat;
  readonly #context: ReadContext;
  readonly #values: ValueContext;
  readonly #namesakes = new Map<string, number>();
  readonly #people: Names<ActorData>;
  readonly #steps: Names<OwnedItem>;
  #targets = new Names<Target>([]);

  constructor({ sections, vocabulary, isForeign }: Sections, context: ReadContext, remarks: Remark[]) {
    const { format } = vocabulary;
    this.#sections = sections;
    this.#format = format;
    this.#context = context;
    // Another tool's text has square brackets and repeated headings for reasons of its own.
    const links: ValueContext["links"] = {
      find: (name, line) =>
        isForeign
          ? this.#targets.find(name)?.uuid
          : (this.#targets.find(name, line)?.uuid ?? context.findDocument(name)),
      onMissing: (text, line) => isForeign || remarks.push({ line, kind: "link", text }),
      placePicture: context.placePicture,
      definitions: readDefinitions(sections.flatMap(({ notes }) => notes)),
    };
    const assets = new Names(this.#all("asset").map(({ name }, index) => ({ name, id: derivedId(name, index + 1) })));
    const findId: ValueContext["findId"] = (kind, name, line) =>
      kind === "step" ? this.#steps.find(name, line)?._id : assets.find(name, line)?.id;
    this.#values = { ...context, remarks, vocabulary, links, findId };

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
    this.#steps = new Names(story?.items ?? []);
  }

  read(): void {
    const { story, people, characters, guide } = this.documents;
    const rewards = new Map<string, string>();
    this.#each("step", story?.items, ({ _id }, { fields }, reader) => {
      const reward = fieldNamed(fields, "reward");
      if (reward) rewards.set(_id, reader.described(reward).name);
    });
    this.#targets = new Names(linkTargets(this.documents, this.#all("asset"), rewards));

    this.#each("story", story && [story], (...args) => this.#readStory(...args));
    this.#each("step", story?.items, (...args) => this.#readStep(...args));
    this.#each("person", people, (...args) => this.#readPerson(...args));
    this.#each("character", characters, (...args) => this.#readCharacter(...args));
    const [pages, reader] = [this.#pages(), new ValueReader([], this.#values)];
    for (const [index, page] of guide?.pages.entries() ?? [])
      page.text.content = reader.rich(pages[index]?.notes ?? []);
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

  #items(actor: ActorData, items: readonly ItemData[]): OwnedItem[] {
    return items.map((item, index) => ({
      ...item,
      _id: this.#id("Item", item.name, actor._id),
      sort: (index + 1) * SORT_STEP,
    }));
  }

  /** With no story, the guide holds what the GM wrote about the characters, which their players must not read. */
  #pages(): Section[] {
    if (this.#all("story").length) return this.#all("page");
    const annotated = this.#all("character").filter(({ gmNotes }) => gmNotes.some(({ text }) => text));
    return annotated.map((section) => ({ ...section, notes: section.gmNotes }));
  }

  #emptyGuide(): GuideData | undefined {
    const [first] = [...this.#all("story"), ...this.#pages()];
    if (!first) return undefined;
    const reader = new ValueReader(first.notes, this.#values);
    const field = fieldNamed(first.fields, "guide");
    if (!this.#pages().length) return field && reader.reject(field);
    const name = reader.line(field) || first.name;
    const _id = this.#id("JournalEntry", name);
    const pages = this.#pages().map((page, index) =>
      pageData(this.#id("JournalEntryPage", page.name, _id), page.name, (index + 1) * SORT_STEP),
    );
    return { _id, name, pages };
  }

  publicParts({ kind, quoted, fields, notes }: Section): ReturnType<TextRead["publicParts"]> {
    // Its remarks have been made already.
    const links = { ...this.#values.links, onMissing: (): void => {} };
    const reader = new ValueReader([], { ...this.#values, links, remarks: [] });
    const rules = fieldRules(kind, this.#format);
    const isCharacter = kind === "character";
    const html = (lines: Line[], isRich = false): string =>
      isRich ? reader.rich(lines) : textToHtml(reader.plain(lines));
    const parts = fields
      .filter(({ label }) => rules[label]?.isPublic ?? (isCharacter && label in this.#format.character.fields))
      .flatMap((field) => [field, ...(isCharacter || rules[field.label]?.isRich ? [] : field.details)])
      .map(({ label, value }) => ({ label, html: html(value, rules[label]?.isRich) }));
    // A character's player reads even the secret sections of its notes.
    const own = { label: "notes", html: isCharacter ? reader.rich(notes).replaceAll(' class="secret"', "") : "" };
    return [{ label: "", html: html(quoted, kind === "step") }, ...parts, own].filter((part) => part.html);
  }

  /** The game is known by now. A "Game:" line that says anything else is a note. */
  #checkGame({ fields }: Section, reader: ValueReader): void {
    for (const field of fields.filter(({ label }) => label === "game"))
      reader.parse(field, (value) => isNameOf(this.#format, value) || undefined);
  }

  #readPictures(document: ActorData | OwnedItem, { fields }: Section, reader: ValueReader): SystemData {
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
    Object.assign(this.documents, creditsIn(section, reader));
    story.system = {
      ...this.#readPictures(story, section, reader),
      ...this.#format.story.read(fields, reader),
      description: reader.plain(quoted),
      contentNote: reader.text(fieldNamed(fields, "content")),
      people: positions(this.documents.people),
      assets: Object.fromEntries(this.#all("asset").map((asset, index) => this.#readAsset(asset, index + 1, reader))),
      notes: reader.rich(notes),
    };
  }

  #readAsset({ name, tag, quoted }: Section, sort: number, reader: ValueReader): [string, Asset] {
    const state = tag ? "held" : "prepared";
    const history = { gainedIn: "", spentIn: "", gainedAs: "", spentAs: "" };
    return [derivedId(name, sort), { name, note: reader.plain(quoted), sort, state, ...history }];
  }

  #readStep(step: OwnedItem, section: Section, reader: ValueReader): void {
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
      description: reader.rich(quoted),
      people: positions([...new Set(people)]),
      notes: reader.rich(notes),
    };
  }

  #readDescribed(actor: ActorData, { fields, quoted, notes }: Section, reader: ValueReader): void {
    const img = reader.picture(fieldNamed(fields, "picture"));
    if (img) actor.img = img;
    actor.system = { description: reader.plain(quoted), notes: reader.rich(notes) };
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
    // A sheet has no place for credits, so those that are pasted into one become notes.
    if (!this.#context.expected) Object.assign(character, creditsIn(section, reader));
    else for (const field of section.fields) if (["author", "licence"].includes(field.label)) reader.reject(field);
    this.#readDescribed(character, section, reader);
  }
}

/** Gives a character's labels, as a pattern to follow. */
function exampleOf(format: TextFormat, language = "en"): string {
  const labels = ["name", ...format.character.example];
  return labels.map((label) => `${vocabularyOf(format, language).word(label)}: …`).join(", ");
}

/** Throws a `Refusal` if the text is ambiguous or too large. */
export function readText(text: unknown, context: ReadContext): TextRead {
  const remarks: Remark[] = [];
  const sections = readSections(text, context, remarks);
  const [first, second] = sections.sections;
  const { expected, language } = context;
  if (expected && (!first?.fields.length || second))
    refuse("textNotOneCharacter", { example: exampleOf(expected, language) });
  if (!first) refuse("textEmpty");
  const reader = new DocumentReader(sections, context, remarks);
  reader.read();
  const rank = ({ kind }: Remark): number => Number(kind !== "private");
  return {
    ...reader.documents,
    ...sections,
    format: sections.vocabulary.format,
    remarks: remarks.sort((a, b) => rank(a) - rank(b) || a.line - b.line),
    publicParts: (section) => reader.publicParts(section),
  };
}
