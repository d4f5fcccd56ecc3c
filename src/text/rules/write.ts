// Writes a story or a character as the text that text-read.ts makes the same documents of.
import type { FieldWriter, SystemData, TextFormat, WrittenField } from "../../rules/text-format.ts";
import { listAssets, type Asset } from "../../story/rules/assets.ts";
import { inOrder } from "../../story/rules/order.ts";
import { linkTargets, type ActorData, type TextDocuments } from "./documents.ts";
import {
  escapeHeading,
  escapeJoined,
  escapePlain,
  escapePlainLine,
  indent,
  plainLines,
  singleLine,
} from "./escapes.ts";
import { gamesShown } from "./games.ts";
import { htmlToMarkdown, labelled, type HtmlContext, type HtmlNode } from "./html.ts";
import { vocabularyOf } from "./labels.ts";
import { splitLabel } from "./lines.ts";
import { Names, type Target } from "./names.ts";

export interface WriteContext {
  format: TextFormat;
  /** The language of the labels. */
  language: string;
  parseHtml(html: string): HtmlNode;
  /** These three undo those of `ReadContext`. A picture that has no name gives its path, and a document a blank. */
  pictureName(path: string): string;
  backdropName(uuid: string): string;
  documentName(uuid: string): string;
  /** Gives the name of a document in the world, or a blank if it is gone or is not for this user to know. */
  worldName(uuid: string): string;
  /** The ids of the stories that this one is a copy of. A link to one of those is a link to this one. */
  originals: readonly string[];
}

type Step = ActorData["items"][number];

const textAt = (system: SystemData, key: string): string => (typeof system[key] === "string" ? system[key] : "");

/** A uuid ends in its document's id, whether it is whole or relative. */
const idIn = (uuid: string): string => uuid.split("#")[0]?.split(".").at(-1) ?? "";

const blocks = (...parts: string[]): string => parts.filter(Boolean).join("\n\n");

const quote = (text: string): string => text && indent(text, "> ");

class TextWriter implements FieldWriter {
  readonly #documents: TextDocuments;
  readonly #context: WriteContext;
  readonly #format: TextFormat;
  readonly #assets: Asset[];
  readonly #targets: Target[];
  readonly #names: Names<Target>;
  readonly #people: Target[];
  readonly #peopleNames: Names<Target>;

  constructor(documents: TextDocuments, context: WriteContext) {
    this.#documents = documents;
    this.#context = context;
    this.#format = context.format;
    const { story, people } = documents;
    // The system data is a story's, and its steps'.
    this.#assets = listAssets((story?.system.assets ?? {}) as Record<string, Asset>).filter(({ name }) => name.trim());
    const rewards = new Map(story?.items.map(({ _id, system }) => [_id, (system.reward as Target | undefined)?.name]));
    const targets = linkTargets(
      documents,
      this.#assets.map(({ name }) => name),
      (id) => rewards.get(id) ?? "",
    );
    this.#targets = targets.map(({ name, uuid }) => ({ name: singleLine(name), uuid: idIn(uuid) }));
    this.#names = new Names(this.#targets);
    this.#people = people.map(({ _id, name }) => ({ name: singleLine(name), uuid: _id }));
    this.#peopleNames = new Names(this.#people);
  }

  line(text: string): string {
    return escapePlain(text);
  }

  text(text: string): string {
    const isOneLine = !/[\n\r\u2028\u2029]/.test(text.trim());
    return isOneLine ? escapePlain(text) : this.#paragraphs(text);
  }

  html(html: string): string {
    const context: HtmlContext = {
      format: this.#format,
      secretLabel: this.word("secret"),
      describeLink: (uuid, label) => this.#describeLink(uuid, label),
    };
    return html && htmlToMarkdown(this.#context.parseHtml(html), context);
  }

  described({ name, description }: { name: string; description: string }): string {
    const escape = (line: string): string => line.replace(/[()]/g, "\\$&");
    const inside = plainLines(description, (line) =>
      escape(/[\n\r]/.test(description) ? escapePlainLine(line, this.#format) : line),
    );
    if (!inside) return escapePlain(name).replace(/\)(?=[.,;]?$)/, "\\)");
    // On a line of its own under the label, the name could be read as a label too.
    const words = inside.includes("\n")
      ? escapePlainLine(`${escapePlain(name)} (`, this.#format)
      : `${escapePlain(name)} (`;
    return `${words}${inside})`;
  }

  word(label: string): string {
    return vocabularyOf(this.#format).word(label, this.#context.language);
  }

  picture(path: string | undefined, ...defaults: string[]): string {
    const name = path ? this.#context.pictureName(path) : "";
    return defaults.includes(name) ? "" : escapePlain(name);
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
      ...(guide?.pages ?? []).map(({ name, text }) => blocks(this.#heading("notes", name), this.html(text.content))),
    );
  }

  #describeLink(uuid: string, label: string): ReturnType<HtmlContext["describeLink"]> {
    const id = this.#context.originals.includes(idIn(uuid)) ? this.#documents.story?._id : idIn(uuid);
    const candidates = uuid.startsWith("Compendium.") ? [] : this.#targets.filter((target) => target.uuid === id);
    const target = candidates.find(({ name }) => name === label) ?? candidates[0];
    if (target) return { name: target.name, reference: this.#names.nameOf(target) };
    // A world's uuid means nothing in any other world.
    if (!uuid.startsWith("Compendium.")) return { name: this.#context.worldName(uuid), reference: "" };
    const name = this.#context.documentName(uuid);
    return name && !this.#names.has(name) ? { name, reference: name } : undefined;
  }

  #paragraphs(text: string): string {
    return plainLines(text, (line) => escapePlainLine(line, this.#format));
  }

  #name(name: string): string {
    return escapeHeading(escapePlain(name).replace(/^[*_]/, "\\$&"), this.#format);
  }

  #heading(label: string, name: string, tag = ""): string {
    return `## ${label && `${this.word(label)}: `}${this.#name(name)}${tag && ` (${this.word(tag)})`}`;
  }

  #fields(fields: readonly WrittenField[], ...above: string[]): string {
    const lines = fields
      .filter(([, value]) => value)
      .map(([label, value]) => escapeJoined(labelled(this.word(label), value), this.#format));
    return [...above, ...lines].filter(Boolean).join("\n");
  }

  /** Left bare, a quote in the notes would be read to the players, and a secret would join what is above it. */
  #notes(system: SystemData): string {
    const notes = this.html(textAt(system, "notes"));
    const needsLabel = notes
      .split("\n")
      .some((line) => line.startsWith(">") || line.startsWith(`${this.word("secret")}:`));
    return needsLabel || notes.endsWith("---") ? labelled(this.word("notes"), notes) : notes;
  }

  #pictures({ img, type, system }: ActorData | Step): WrittenField[] {
    const backdrop = textAt(system, "backdrop");
    return [
      ["picture", backdrop && escapePlain(this.#context.backdropName(backdrop))],
      ["icon", this.picture(img, type)],
    ];
  }

  #story(story: ActorData): string {
    const { name, system } = story;
    const guideName = this.#documents.guide?.name ?? name;
    const fields: WrittenField[] = [
      ["game", this.#format.names[0]],
      ...this.#format.story.write(system, this),
      ["content", this.text(textAt(system, "contentNote"))],
      ...this.#pictures(story),
      ["guide", guideName === name ? "" : this.line(guideName)],
    ];
    return blocks(
      this.#fields(fields, `# ${this.#name(name)}`),
      quote(this.#paragraphs(textAt(system, "description"))),
      this.#notes(system),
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

  #step(step: Step): string {
    const { name, system } = step;
    const { tag, before, after } = this.#format.step.write(system, this);
    // A name such as "Notes" would start something else.
    const label = !tag && vocabularyOf(this.#format).meanings(name.replace(/:$/, "")).length ? step.type : "";
    // The system data is a step's.
    const people = inOrder(system.people as Record<string, number>)
      .flatMap((id) => this.#people.find(({ uuid }) => uuid === id) ?? [])
      .map((person) => escapePlain(this.#peopleNames.nameOf(person)).replace(/[,()]|^\[/g, "\\$&"));
    return blocks(
      this.#fields(
        [...this.#pictures(step), ["people", people.join(", ")], ...before],
        this.#heading(label, name, tag),
      ),
      quote(this.html(textAt(system, "description"))),
      this.#notes(system),
      this.#fields(after),
    );
  }

  #character({ img, type, system, items }: ActorData): string {
    const fields: WrittenField[] = [
      ...this.#format.character.write(items, this),
      ["picture", this.picture(img, type)],
      ["notes", this.html(textAt(system, "notes"))],
    ];
    return this.#fields(fields, this.#paragraphs(textAt(system, "description")));
  }

  /** Its traits tell its game, unless it has too few, or a note or subheading could be taken for another game's. */
  #loneCharacter(character: ActorData): string {
    const body = this.#character(character);
    const lines = body.split("\n").map((text) => ({ number: 0, text }));
    const labels = lines.flatMap(({ text }) => splitLabel(text)?.label ?? []);
    const hasOnlyOwnLabels =
      !body.includes("#") && labels.every((label) => vocabularyOf(this.#format).meanings(label).length);
    const showsGame = character.items.length > 1 && hasOnlyOwnLabels && gamesShown(lines, [this.#format]).length > 0;
    const fields: WrittenField[] = [
      ["name", this.#name(character.name)],
      ["game", showsGame ? "" : this.#format.names[0]],
    ];
    return `${this.#fields(fields)}\n${body}`.trim();
  }
}

export const writeText = (documents: TextDocuments, context: WriteContext): string =>
  `${new TextWriter(documents, context).write()}\n`;
