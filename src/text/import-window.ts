import type { Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin, windowOptions } from "../foundry/applications/live-application.ts";
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { requireGM } from "../foundry/data/permissions.ts";
import type { GameId } from "../foundry/game-id.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import { notify } from "../foundry/notifications.ts";
import { localizeRefusal, runAndNotify } from "../foundry/refusals.ts";
import { oneOf } from "../rules/input.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { games } from "../story/game.ts";
import { isStory } from "../story/models/story.ts";
import { openStoryPage } from "../story/sheets/story-sheet.ts";
import { decode } from "./decode.ts";
import { exampleText } from "./example.ts";
import { createDocuments, enqueueImport, planImport } from "./import-text.ts";
import { loadLibrary, type Library } from "./library.ts";
import { importCharacters, importStory, isInWorld, type OnProgress } from "./pack/import-pack.ts";
import { packView, type PackView } from "./pack/pack-view.ts";
import { readPack, readWithPictures, type Pack } from "./pack/read-pack.ts";
import { previewView, type PreviewView } from "./preview.ts";
import { firstGame, read, usualDefaults, type Reading, type ReadOptions } from "./read.ts";
import { CHOOSABLE_KINDS, type Choices, type SectionChoice } from "./rules/outline.ts";
import { MAX_BYTES } from "./rules/source.ts";

/** A text longer than this is read only once typing has paused. */
const LONG_TEXT = 20_000;
const PAUSE_MS = 300;

const ZIP_START = "PK\x03\x04";

export interface ImportView {
  /** Whose colours the window has. */
  gameId: GameId;
  examples: { id: GameId }[];
  preview: PreviewView | null;
  /** Why the text cannot be imported. The line is 0 if it is about no one line. */
  fault: { text: string; line: number } | null;
  /** A pack of characters, which is shown in place of the text. */
  pack: PackView | null;
  /** Whether the chosen pack has been imported before. */
  isInWorld: boolean;
  /** The total is 0 while a pack is being read. */
  progress: { done: number; total: number } | null;
}

/** The GM's window for importing a text or a pack. */
class ImportWindow extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<ImportView> {
  static override DEFAULT_OPTIONS = { ...windowOptions({ width: 940, height: 660 }), id: "ol-import" };

  protected override readonly template = "text/import";

  readonly #library: Library;

  /** The GM's answers. They outlast edits to the text, but not another text. */
  #choices: Choices = {};

  #fileName = "";

  /** It can be large, so it is kept out of the view, which is compared at every change in the world. */
  #text = "";

  /** The pack that was chosen last. If it is a story, that is the text, and takes its pictures from here. */
  #pack: Pack | undefined;

  #packView: PackView | null = null;

  /** The addresses of the pack's pictures, which hold them in memory until they are revoked. */
  readonly #addresses: string[] = [];

  #progress: ImportView["progress"] = null;

  #view: Pick<ImportView, "preview" | "fault"> = { preview: null, fault: null };

  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Kept until the import is known to be saved, so that a click after a lost answer does not make a second story. */
  #plan: Reading | undefined;

  constructor(library: Library) {
    super();
    this.#library = library;
  }

  override get title(): string {
    return localize("Text.open");
  }

  /** The window can ask, so it offers a game and a title where the text has none. */
  get #options(): ReadOptions {
    return { library: this.#library, defaults: usualDefaults(), choices: this.#choices, fileName: this.#fileName };
  }

  get #field(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  protected override view(): ImportView {
    const examples = games.map(({ id }) => ({ id }));
    const gameId = (this.#view.preview ?? this.#packView)?.gameId ?? firstGame().id;
    const progress = this.#progress;
    // The progress is redrawn for every picture, so nothing else is drawn beside it.
    const always = { gameId, examples, progress };
    if (progress) return { ...always, preview: null, fault: null, pack: null, isInWorld: false };
    return { ...always, ...this.#view, pack: this.#packView, isInWorld: !!this.#pack && isInWorld(this.#pack) };
  }

  #read(): Reading {
    const [text, story] = [this.#text, this.#pack?.story];
    return story ? readWithPictures({ ...story, text }, this.#options).reading : read(text, this.#options);
  }

  #setPack(pack?: Pack): void {
    for (const address of this.#addresses.splice(0)) URL.revokeObjectURL(address);
    const addressOf = (picture: File): string => {
      const address = URL.createObjectURL(picture);
      this.#addresses.push(address);
      return address;
    };
    [this.#pack, this.#packView] = [pack, pack && !pack.story ? packView(pack, addressOf) : null];
  }

  #update(): void {
    clearTimeout(this.#timer);
    [this.#plan, this.#view] = [undefined, { preview: null, fault: null }];
    try {
      if (this.#text.trim()) this.#view.preview = previewView(this.#read());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#view.fault = { text: localizeRefusal(error), line: Number(error.data.line ?? 0) };
    }
    void this.refresh();
  }

  #type(text: string): void {
    // No edit changes a text's first and last words at once, so this one was pasted over the other.
    const isAnother = !this.#text.startsWith(text.slice(0, 20)) && !this.#text.endsWith(text.slice(-20));
    if (isAnother || !text) [this.#choices, this.#fileName, this.#pack] = [{}, "", undefined];
    [this.#text, this.#plan] = [text, undefined];
    clearTimeout(this.#timer);
    if (text.length > LONG_TEXT) this.#timer = setTimeout(() => this.#update(), PAUSE_MS);
    else this.#update();
  }

  #setText(text: string, fileName = "", pack?: Pack): void {
    this.#setPack(pack);
    [this.#text, this.#fileName, this.#choices] = [text, fileName, {}];
    const field = this.rendered ? this.#field : null;
    if (field) field.value = text;
    this.#update();
  }

  /** A refusal hides the questions, so an answer that leads to one is not kept. */
  #choose(choices: Choices): void {
    const before = this.#choices;
    this.#choices = { ...before, ...choices };
    this.#update();
    if (!this.#view.fault) return;
    notify("warn", this.#view.fault.text);
    this.#choices = before;
    this.#update();
  }

  #answer(question: string, value: string): void {
    if (question === "game" || question === "title") this.#choose({ [question]: value });
    else if (question === "source") this.#choose({ isForeign: value === "other" });
    else if (question === "level") this.#choose({ level: Number(value) });
    else this.#chooseFor(question, { kind: oneOf(CHOOSABLE_KINDS, value) });
  }

  #chooseFor(key: string, choice: SectionChoice): void {
    const { sections } = this.#choices;
    this.#choose({ sections: { ...sections, [key]: { ...sections?.[key], ...choice } } });
  }

  #showProgress(progress: ImportView["progress"]): void {
    this.#progress = progress;
    void this.refresh();
  }

  async #readFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const start = new TextDecoder().decode(await file.slice(0, 4).arrayBuffer());
    if (/\.zip$/i.test(file.name) || start === ZIP_START) {
      this.#showProgress({ done: 0, total: 0 });
      const options = { library: this.#library, defaults: usualDefaults() };
      // A file from a detached window is no instance of this page's `File`.
      const zip = new File([file], file.name);
      const pack = await readPack(zip, options).finally(() => this.#showProgress(null));
      return this.#setText(pack.story?.text ?? "", "", pack);
    }
    // UTF-16 takes two bytes for what UTF-8 writes in one.
    if (file.size > 2 * MAX_BYTES + 2) refuse("textTooLarge");
    const text = decode(new Uint8Array(await file.arrayBuffer()), file.name);
    this.#setText(text, file.name.replace(/\.\w+$/, "").replaceAll("_", " "));
  }

  #selectLine(number: number): void {
    const field = this.#field;
    if (!field) return;
    const lines = field.value.split("\n", number);
    const end = lines.join("\n").length;
    // A browser scrolls to the caret when a field gets the focus, but not to a selection.
    field.blur();
    field.setSelectionRange(end, end);
    field.focus();
    field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  }

  /** Runs an import with its progress in view, and then closes the window. */
  async #run<T>(operation: (onProgress: OnProgress) => Promise<T>): Promise<T> {
    const [text, pack] = [this.#text, this.#pack];
    const onProgress: OnProgress = (done, total) => this.#showProgress({ done, total });
    const result = await enqueueImport(() => operation(onProgress)).finally(() => (this.#progress = null));
    // The GM may have begun on another text meanwhile.
    if (this.#text === text && this.#pack === pack) {
      this.#setText("");
      await this.close();
    }
    return result;
  }

  async #importCharacters(pack: Pack, isAnother: boolean): Promise<void> {
    const compendium = await this.#run((onProgress) => importCharacters(pack, isAnother, onProgress));
    notify("info", localize("Pack.imported", { title: compendium.title }));
    compendium.render(true);
  }

  /** `isAnother` is what the clicked button said, since another GM may have imported the pack meanwhile. */
  async #import(isAnother: boolean): Promise<void> {
    const [text, pack, options] = [this.#text, this.#pack, this.#options];
    if (pack && !pack.story) return this.#importCharacters(pack, isAnother);
    const actors = await this.#run((onProgress) =>
      pack?.story
        ? importStory(pack, { ...pack.story, text }, options, isAnother, onProgress)
        : createDocuments((this.#plan ??= planImport(text, options))),
    );
    const [first, second] = actors;
    const names = (isStory(first) ? [first] : actors).map(({ name }) => name);
    notify(
      "info",
      localize("Text.imported", { names: formatList(names.length > 8 ? [...names.slice(0, 8), "…"] : names) }),
    );
    if (isStory(first)) await openStoryPage(first, "plan");
    else if (!second) await openSheet(first);
  }

  protected override actions(): Actions {
    return {
      type: ({ value }) => this.#type(value),
      useExample: async ({ id }) => this.#setText(await exampleText(id)),
      answer: ({ id, value }) => this.#answer(id, value),
      showQuote: ({ id, value }) => this.#chooseFor(id, { isPublic: !!value }),
      selectLine: ({ value }) => this.#selectLine(Number(value)),
      import: ({ value }) => this.#import(!!value),
    };
  }

  /** A pack can hold much memory, and its file is quickly chosen again. */
  protected override _onClose(options: never): void {
    super._onClose(options);
    if (this.#packView) this.#setPack();
  }

  /** An action is given only a field's text, so files need listeners of their own. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    if (this.#field) this.#field.value = this.#text;
    const picker = element.querySelector<HTMLInputElement>('input[type="file"]');
    picker?.addEventListener("change", () => {
      // It is emptied, so that the same file can be picked again after it has been edited.
      void runAndNotify(() => this.#readFile(picker.files?.[0])).finally(() => (picker.value = ""));
    });
    element.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    element.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void runAndNotify(() => this.#readFile(file));
    });
  }
}

let importWindow: ImportWindow | undefined;

export async function openImportWindow(): Promise<void> {
  requireGM();
  const library = await loadLibrary();
  await (importWindow ??= new ImportWindow(library)).open();
}
