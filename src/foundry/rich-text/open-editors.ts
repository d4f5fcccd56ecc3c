export interface Editor extends HTMLElement {
  value: string;
}

/**
 * The editors that are open, with the element around each that says where its text is stored, and the text as last
 * saved.
 */
export const openEditors = new Map<Editor, { field: HTMLElement; saved: string }>();

export const hasOpenEditor = (element: HTMLElement): boolean =>
  [...openEditors.keys()].some((editor) => element.contains(editor));
