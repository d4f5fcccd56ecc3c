// Writes a story or a character as the text that read.ts makes the same documents of.
import { targetId, type Link } from "../../rules/links.ts";
import type { FieldWriter, SystemData, TextFormat, WrittenField } from "../../rules/text-format.ts";
import { listAssets, type Asset } from "../../story/rules/assets.ts";
import { inOrder } from "../../story/rules/order.ts";
import { linkTargets, type ActorData, type Credits, type OwnedItem, type TextDocuments } from "./documents.ts";
import {
  escapeDescriptionLine,
  escapeHeading,
  escapeInValue,
  escapeJoined,
  escapeLabel,
  escapePlain,
  escapePlainLine,
  escapePrivate,
  escapeStart,
  indent,
  labelled,
  plainLines,
} from "./escapes.ts";
import { htmlToMarkdown, type HtmlContext } from "./html.ts";
import { vocabularyOf, type Vocabulary } from "./labels.ts";
import { singleLine } from "./lines.ts";
import { Names, type Target } from "./names.ts";

export interface WriteContext {
  format: TextFormat;
  /** The language of the labels. */
  language: string;
  /** These three undo those of `ReadContext`. A picture that has no name gives its path, and a document a blank. */
  pictureName(path: string): string;
  backdropName(uuid: string): string;
  documentName(uuid: string): string;
  /** Gives the path to write for a picture in rich text, if that is not its own. */
  placePicture?: ((path: string) => string) | undefined;
  /** Gives the name of a document in the world, or a blank if it is gone or is not for this user to know. */
  worldName(uuid: string): string;
  /** The ids of the stories that this one is a copy of. A link to one of those is a link to this one. */
  originals: readonly string[];
}

const textAt = (system: SystemData, key: string): string => (typeof system[key] === "string" ? system[key] : "");

const blocks = (...parts: string[]): string => parts.filter(Boolean).join("\n\n");

const quote = (text: string): string => text && indent(text, "> ");

function referencesTo(documents: readonly { _id: string; name: string }[]): [id: string, words: string][] {
  const named = documents.map(({ _id, name }) => ({ _id, name: singleLine(name) }));
  const names = new Names(named);
  return named.map((document) => [document._id, names.nameOf(document)]);
}

class TextWriter implements FieldWriter {
  readonly #documents: TextDocuments;
  readonly #context: WriteContext;
  readonly #format: TextFormat;
  readonly #vocabulary: Vocabulary;
  readonly #assets: (Asset & { id: string })[];
  readonly #targets: Target[];
  readonly #names: Names<Target>;
  /** The words that name each person, step and asset, by id. */
  readonly #references: Map<string, string>;

  constructor(documents: TextDocuments, context: WriteContext) {
    this.#documents = documents;
    this.#context = context;
    this.#format = context.format;
    this.#vocabulary = vocabularyOf(context.format, context.language);
    const { story, people } = documents;
    // The system data is a story's, and its steps'.
    this.#assets = listAssets((story?.system.assets ?? {}) as Record<string, Asset>).filter(({ name }) => name.trim());
    const rewards = new Map(story?.items.map(({ _id, system }) => [_id, (system.reward as Target | undefined)?.name]));
    const targets = linkTargets(documents, this.#assets, rewards);
    this.#targets = targets.map(({ name, uuid }) => ({ name: singleLine(name), uuid }));
    this.#names = new Names(this.#targets);
    this.#references = new Map(
      [people, story?.items ?? [], this.#assets.map(({ id, name }) => ({ _id: id, name }))].flatMap(referencesTo),
    );
  }

  line(text: string): string {
    return escapePlain(text, this.#vocabulary);
  }

  text(text: string): string {
    const isOneLine = !/[\n\r\u2028\u2029]/.test(text.trim());
    return isOneLine ? this.line(text) : this.#paragraphs(text, (line) => escapeInValue(line, this.#vocabulary));
  }

  html(html: string): string {
    const markdown = this.#markdown(html, (line) =>
      escapeInValue(escapePrivate(line, this.#vocabulary), this.#vocabulary),
    );
    // On the line of its own label, a value can start with anything that is not private.
    const alone = markdown.includes("\\") && !markdown.includes("\n");
    return alone ? this.#markdown(html, (line) => escapePrivate(line, this.#vocabulary)) : markdown;
  }

  described({ name, description }: { name: string; description: string }): string {
    const escape = (line: string): string =>
      /[\n\r]/.test(description) ? escapeInValue(escapePlainLine(line), this.#vocabulary) : line;
    const inside = plainLines(description, (line) => escape(this.line(line)).replace(/[()]/g, "\\$&"));
    if (!inside) return this.line(name).replace(/\)(?=[.,;]?$)/, "\\)");
    // On a line of its own under the label, the name could be read as a label or a list too.
    const words = `${this.line(name)} (`;
    return `${inside.includes("\n") ? escapeStart(escape(words)) : words}${inside})`;
  }

  reference(id: string): string {
    return this.line(this.#references.get(id) ?? "");
  }

  word(label: string): string {
    return this.#vocabulary.word(label);
  }

  picture(path: string | undefined, ...defaults: string[]): string {
    const name = path ? this.#context.pictureName(path) : "";
    return defaults.includes(name) ? "" : this.line(name);
  }

  write(): string {
    const { story, people, characters, guide } = this.#documents;
    if (!story) return characters.map((character) => this.#loneCharacter(character)).join("\n\n");
    return blocks(
      this.#story(story),
      ...people.map((person) => this.#person(person)),
      ...this.#assets.map((asset) => this.#asset(asset)),
      ...story.items.map((step) => this.#step(step)),
      ...characters.map((character) =>
        `${this.#heading(character.type, character.name)}\n${this.#character(character)}`.trim(),
      ),
      ...(guide?.pages ?? []).map(({ name, text }) => blocks(this.#heading("notes", name), this.#gmText(text.content))),
    );
  }

  #describeLink(link: Link): ReturnType<HtmlContext["describeLink"]> {
    const { uuid, label } = link;
    const id = this.#context.originals.includes(targetId(link)) ? this.#documents.story?._id : targetId(link);
    const candidates = uuid.startsWith("Compendium.") ? [] : this.#targets.filter((own) => own.uuid.endsWith(`.${id}`));
    const target = candidates.find(({ name }) => name === label) ?? candidates[0];
    if (target) return { name: target.name, reference: this.#names.nameOf(target) };
    // A world's uuid means nothing in any other world.
    if (!/^Compendium\.(?!world\.)/.test(uuid)) return { name: this.#context.worldName(uuid), reference: "" };
    const name = this.#context.documentName(uuid);
    return name && !this.#names.has(name) ? { name, reference: name } : undefined;
  }

  #markdown(html: string, escapeLine: (line: string) => string, isQuote = false): string {
    const describeLink: HtmlContext["describeLink"] = (link) => this.#describeLink(link);
    const placePicture = (path: string): string => (path && this.#context.placePicture?.(path)) ?? path;
    return htmlToMarkdown(html, { vocabulary: this.#vocabulary, describeLink, placePicture, escapeLine, isQuote });
  }

  /** For the GM's own text, where only a label of ours means anything, and a private one within a quote. */
  #gmText(html: string): string {
    const vocabulary = this.#vocabulary;
    return this.#markdown(html, (line) =>
      escapeLabel(/^ *>/.test(line) ? escapePrivate(line, vocabulary) : line, vocabulary),
    );
  }

  /** A quote that starts with a heading would be a sidebar, so an empty line comes first. */
  #framing(html: string): string {
    const markdown = this.#markdown(html, (line) => escapePrivate(line, this.#vocabulary), true);
    return quote(/^[-> \n]*#/.test(markdown) ? `<br>\n\n${markdown}` : markdown);
  }

  #paragraphs(text: string, escapeLine = (line: string): string => line): string {
    return plainLines(text, (line) => escapeLine(escapePlainLine(this.line(line))));
  }

  #name(name: string): string {
    return escapeHeading(this.line(name).replace(/^[*_]/, "\\$&"), this.#vocabulary);
  }

  #heading(label: string, name: string, tag = ""): string {
    return `## ${label && `${this.word(label)}: `}${this.#name(name)}${tag && ` (${this.word(tag)})`}`;
  }

  #fields(fields: readonly WrittenField[], ...above: string[]): string {
    const lines = fields
      .filter(([, value, isNeeded]) => value || isNeeded)
      .map(([label, value]) => escapeJoined(labelled(this.word(label), value), this.#vocabulary));
    return [...above, ...lines].filter(Boolean).join("\n");
  }

  /** Left bare, a quote at the start of the notes would be public, and a secret there would join what is above it. */
  #notes(system: SystemData, isStory = false): string {
    const notes = this.#gmText(textAt(system, "notes"));
    const needsLabel = /^[>!]|^---|---$/.test(notes) || notes.startsWith(`${this.word("secret")}:`);
    // Under a title, a subheading with a quote would be offered as a scene.
    return needsLabel || (isStory && notes.includes("\n>")) ? labelled(this.word("notes"), notes) : notes;
  }

  #pictures({ img, type, system }: ActorData | OwnedItem): WrittenField[] {
    const backdrop = textAt(system, "backdrop");
    return [
      ["picture", backdrop && this.line(this.#context.backdropName(backdrop))],
      ["icon", this.picture(img, type)],
    ];
  }

  #credits(credits?: Credits): WrittenField[] {
    return (["author", "licence"] as const).map((label) => [label, this.line(credits?.[label] ?? "")]);
  }

  #story(story: ActorData): string {
    const { name, system } = story;
    const guideName = this.#documents.guide?.name ?? name;
    const fields: WrittenField[] = [
      ["game", this.#format.names[0]],
      ...this.#credits(this.#documents.credits),
      ...this.#format.story.write(system, this),
      ["content", this.text(textAt(system, "contentNote"))],
      ...this.#pictures(story),
      ["guide", guideName === name ? "" : this.line(guideName)],
    ];
    return blocks(
      this.#fields(fields, `# ${this.#name(name)}`),
      quote(this.#paragraphs(textAt(system, "description"))),
      this.#notes(system, true),
    );
  }

  #person({ name, img, type, system }: ActorData): string {
    const fields: WrittenField[] = [
      ["picture", this.picture(img, type)],
      ["wants", this.text(textAt(system, "want"))],
    ];
    const line = quote(this.#paragraphs(textAt(system, "description")));
    return blocks(this.#fields(fields, this.#heading("person", name)), line, this.#notes(system));
  }

  /** One that was gained in play goes back to being prepared. */
  #asset({ name, note, state, gainedIn }: Asset): string {
    return blocks(
      this.#heading("asset", name, state !== "prepared" && !gainedIn ? "held" : ""),
      quote(this.#paragraphs(note)),
    );
  }

  #step(step: OwnedItem): string {
    const { name, system } = step;
    const { tag, before, after } = this.#format.step.write(system, this);
    // A name such as "Notes" would start something else.
    const label = !tag && vocabularyOf(this.#format).meanings(name.replace(/:$/, "")).length ? step.type : "";
    // The system data is a step's.
    const people = inOrder(system.people as Record<string, number>)
      .flatMap((id) => this.#references.get(id) ?? [])
      .map((person) => this.line(person).replace(/[,()]|^\[/g, "\\$&"));
    return blocks(
      this.#fields(
        [...this.#pictures(step), ["people", people.join(", ")], ...before],
        this.#heading(label, name, tag),
      ),
      this.#framing(textAt(system, "description")),
      this.#notes(system),
      this.#fields(after),
    );
  }

  #character({ img, type, system, items, credits }: ActorData): string {
    const fields: WrittenField[] = [
      ...this.#format.character.write(items, this),
      ["picture", this.picture(img, type)],
      ...this.#credits(credits),
      ["notes", this.html(textAt(system, "notes"))],
    ];
    const escapeLine = (line: string): string => escapeDescriptionLine(line, this.#vocabulary);
    return this.#fields(fields, this.#paragraphs(textAt(system, "description"), escapeLine));
  }

  #loneCharacter(character: ActorData): string {
    const name = this.#fields([["name", this.#name(character.name)]]);
    return `${name}\n${this.word("game")}: ${this.#format.names[0]}\n${this.#character(character)}`.trim();
  }
}

export const writeText = (documents: TextDocuments, context: WriteContext): string =>
  `${new TextWriter(documents, context).write()}\n`;
