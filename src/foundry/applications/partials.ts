// The arguments of the small partials in templates/parts/, which templates pass by name.

import { RichText } from "../rich-text/rich-text.ts";

export interface DieView {
  /** 0 draws a blank die. */
  face: number;
  isMiss?: boolean;
}

interface ButtonView {
  action: string;
  id?: string;
  disabled?: boolean;
}

export interface ToolView extends ButtonView {
  /** The name of a Font Awesome icon. */
  icon: string;
  label: string;
  value?: string | number;
  /** Whether each click of a quick series counts. */
  repeats?: boolean;
  isToggle?: boolean;
  isOn?: boolean;
}

export interface TickView extends ButtonView {
  isOn: boolean;
  /** Shown beside the box. */
  text?: string;
  /** Names a box that has no text. */
  label?: string;
}

export interface EntryView {
  /** Gets the line when it is sent. */
  action: string;
  label: string;
  button: string;
  value?: string;
  /** Another id gives a fresh field, without what the user had typed. */
  id?: string;
  /** Passed to the action as its id. */
  targetId?: string;
  /** The action that gets the line on every keystroke. */
  inputAction?: string;
  autofocus?: boolean;
  /** The action and label of a die beside the field. */
  ideaAction?: string;
  ideaLabel?: string;
}

export interface RichTextView {
  text: RichText;
}

export interface RichTextEditorView extends RichTextView {
  label: string;
  /** Shown while the text is blank. */
  hint?: string;
  /** If not, a blank text shows nothing at all. */
  editable: boolean;
}

export interface NotesView {
  notes: RichText;
  editable: boolean;
}

export interface RewordView {
  /** Gets the words when they change. */
  action: string;
  attempt: string;
}
