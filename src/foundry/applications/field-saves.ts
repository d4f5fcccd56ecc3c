// A field is saved when it loses the focus, which is often by a click. That click must wait, or it would act on the
// field's old value. The click can be in another window, or on the hotbar.
import { mergeText, overwrittenBy, reportMerged, reportReplaced } from "../data/edit-conflicts.ts";

const saves = new Set<Promise<unknown>>();

export function trackFieldSave(saving: Promise<unknown>): void {
  // Whoever started the save reports its failure.
  const settled = saving.catch(() => null).finally(() => saves.delete(settled));
  saves.add(settled);
}

export const hasPendingFieldSaves = (): boolean => saves.size > 0;

export const pendingFieldSaves = (): Promise<unknown> => Promise.all(saves);

/** For each field that is being edited: the stored text that the edit is based on, and the texts sent since. */
const edits = new WeakMap<HTMLInputElement, { base: string; sent: Set<string> }>();

/** Has the browser ask before a reload loses what is being typed. */
function askIfUnsaved(this: Window, event: Event): void {
  const field = this.document.querySelector<HTMLInputElement>(":focus");
  const edit = field && edits.get(field);
  if (edit && field.value !== field.defaultValue && !edit.sent.has(field.value.trim())) event.preventDefault();
}

/** Called before each keystroke. A field's `defaultValue` is its stored text, which every redraw keeps up to date. */
export function beforeTyping(field: HTMLInputElement): void {
  if (field.value === field.defaultValue) edits.set(field, { base: field.value, sent: new Set() });
  field.ownerDocument.defaultView?.addEventListener("beforeunload", askIfUnsaved);
}

/** Deals with a change that another user made to the field while this one was typing. */
function resolveConflict(field: HTMLInputElement): void {
  const edit = edits.get(field);
  if (!edit) return;
  const { defaultValue: stored, value } = field;
  if (stored !== edit.base && stored !== value && !edit.sent.has(stored.trim())) {
    if (field.matches('textarea:not([rows="1"])')) {
      field.value = mergeText(edit.base, stored, value);
      reportMerged();
    } else reportReplaced(stored);
  }
  edit.base = stored;
  edit.sent.add(field.value.trim());
}

/** Saves a field that the user has changed. `save` resolves to false if it is refused, and so does this. */
export async function saveField(field: HTMLInputElement, save: () => Promise<boolean>): Promise<boolean> {
  resolveConflict(field);
  const saving = save();
  trackFieldSave(saving);
  for (const text of (await overwrittenBy(saving)).values()) reportReplaced(text);
  return saving;
}
