// Saves what is written in Foundry's <prose-mirror> editors. They are drawn by parts/rich-text-editor.hbs.
import { trackFieldSave } from "../applications/field-saves.ts";
import { editRichText } from "../data/characters.ts";
import { isActorOrItem, type ActorOrItem } from "../data/documents.ts";
import { runAndNotify } from "../refusals.ts";
import { hasOpenEditor, openEditors, type Editor } from "./open-editors.ts";

/** The types lack this method of <secret-block>. */
interface SecretBlock extends HTMLElement {
  toggleRevealed(source: string): string;
}

interface StoredText {
  document: ActorOrItem;
  path: string;
  html: string;
}

const isEditor = (element: Element): element is Editor => element.localName === "prose-mirror";

const isSecretBlock = (element: Element): element is SecretBlock => element.localName === "secret-block";

/** Has the browser ask before a reload loses what is being written. */
function askIfUnsaved(event: Event): void {
  if ([...openEditors].some(([editor, { saved }]) => editor.value !== saved)) event.preventDefault();
}

/** Gives the document and the path at which a field's text is stored, and that text. */
async function storedIn({ dataset: { uuid = "", id: path = "" } }: HTMLElement): Promise<StoredText | null> {
  const document: unknown = await fromUuid(uuid);
  return isActorOrItem(document) ? { document, path, html: String(foundry.utils.getProperty(document, path)) } : null;
}

/** The text on which each field's edit is based. Each save replaces the promise, so a field's saves run in order. */
const bases = new WeakMap<HTMLElement, Promise<string | undefined>>();

function onOpen(target: Element, field: HTMLElement): void {
  if (!isEditor(target)) return;
  openEditors.set(target, { field, saved: target.value });
  if (!bases.has(field))
    bases.set(
      field,
      storedIn(field).then((stored) => stored?.html),
    );
  field.ownerDocument.defaultView?.addEventListener("beforeunload", askIfUnsaved);
}

/** 13 has no documented way to open an editor but its own button. */
const openEditor = (within: HTMLElement): void =>
  within.querySelector<HTMLElement>("prose-mirror > button.toggle")?.click();

/** Resolves to false if the text was refused. */
function save(field: HTMLElement, html: string): Promise<boolean> {
  const base = bases.get(field);
  const nextBase = Promise.all([storedIn(field), base]).then(([stored, text]) =>
    stored ? editRichText(stored.document, stored.path, html, text) : text,
  );
  bases.set(
    field,
    nextBase.catch(() => base),
  );
  const saving = runAndNotify(() => nextBase);
  trackFieldSave(saving);
  return saving;
}

async function toggleSecret(block: SecretBlock, field: HTMLElement): Promise<void> {
  const stored = await storedIn(field);
  if (stored) await editRichText(stored.document, stored.path, block.toggleRevealed(stored.html));
}

/** Saves what an editor holds without waiting for its own save button. */
async function saveDraft(editor: Editor): Promise<void> {
  const state = openEditors.get(editor);
  const { value } = editor;
  if (state && value !== state.saved && (await save(state.field, value))) state.saved = value;
}

/** A removed editor's `change` event does not reach its window, so its text is saved from here. */
export function saveRemovedEditors(): void {
  for (const editor of openEditors.keys()) {
    if (editor.isConnected) continue;
    void saveDraft(editor);
    openEditors.delete(editor);
  }
}

async function onChange(target: Element, field: HTMLElement): Promise<void> {
  if (isSecretBlock(target)) trackFieldSave(runAndNotify(() => toggleSecret(target, field)));
  // A refused text goes back into its editor, so that the user can mend it.
  if (isEditor(target) && !(await save(field, target.value))) openEditor(target);
}

/** `onClose` must redraw the window, since a change that came while an editor was open has been held back. */
export function listenToEditors(root: HTMLElement, onClose: () => void): void {
  const listen = (
    name: string,
    listener: (target: Element, field: HTMLElement, event: Event) => void,
    capture = false,
  ): void =>
    root.addEventListener(
      name,
      (event) => {
        // Every target of these events is an element.
        const target = event.target as Element;
        const field = target.closest<HTMLElement>(".ol-rich");
        if (field) listener(target, field, event);
      },
      { capture },
    );
  // These two do not bubble, so they are captured.
  listen("open", onOpen, true);
  listen("close", (target) => isEditor(target) && target.isConnected && openEditors.delete(target) && onClose(), true);
  listen("change", (target, field, event) => {
    // The sheet's form would save a revealed secret a second time.
    event.stopPropagation();
    void onChange(target, field);
  });
  // An editor is saved when it loses the focus, as other fields are.
  listen("focusout", (target, field, event) => {
    const editor = target.closest("prose-mirror");
    const next: unknown = Reflect.get(event, "relatedTarget");
    const staysInside = [...field.querySelectorAll("*")].some((element) => element === next);
    if (editor && isEditor(editor) && !staysInside) void saveDraft(editor);
  });
  // A closed editor looks like a field, so a click on its text opens it, unless that was for a link or a selection.
  listen("click", (target, field) => {
    const isSelecting = field.ownerDocument.getSelection()?.isCollapsed === false;
    if (!hasOpenEditor(field) && !isSelecting && target.closest(".editor-content") && !target.closest("a, button"))
      openEditor(field);
  });
  // A document that is dropped into an editor becomes a link, and is not meant for the sheet around it.
  listen("drop", (_target, field, event) => hasOpenEditor(field) && event.stopPropagation());
}
