/** What the editor's buttons and keys do. */
import { baseKeymap, chainCommands, lift, setBlockType, toggleMark, wrapIn } from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import type { NodeType } from "prosemirror-model";
import { liftListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import type { Command } from "prosemirror-state";
import { newSecretId, schema } from "./schema.ts";

const { nodes, marks } = schema;

/** One command inside a node of this type, and another outside. */
function toggle(type: NodeType, inside: Command, outside: Command): Command {
  return (state, dispatch) => {
    const { $from } = state.selection;
    const around = Array.from({ length: $from.depth }, (_, depth) => $from.node(depth + 1).type);
    return (around.includes(type) ? inside : outside)(state, dispatch);
  };
}

const list = (type: NodeType): Command => toggle(type, liftListItem(nodes.list_item), wrapInList(type));
const heading = toggle(nodes.heading, setBlockType(nodes.paragraph), setBlockType(nodes.heading, { level: 2 }));
const wrapInSecret: Command = (state, dispatch) => wrapIn(nodes.secret, { id: newSecretId() })(state, dispatch);

const lineBreak: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(nodes.hard_break.create()));
  return true;
};

export const FORMATS: { action: string; label: string; glyph: string; command: Command }[] = [
  { action: "h2", label: "Heading", glyph: "heading", command: heading },
  { action: "bold", label: "Bold", glyph: "bold", command: toggleMark(marks.strong) },
  { action: "italic", label: "Italic", glyph: "italic", command: toggleMark(marks.em) },
  { action: "bullet-list", label: "Bullet list", glyph: "list-ul", command: list(nodes.bullet_list) },
  { action: "number-list", label: "Numbered list", glyph: "list-ol", command: list(nodes.ordered_list) },
  { action: "secret", label: "Secret", glyph: "eye-slash", command: toggle(nodes.secret, lift, wrapInSecret) },
];

export const KEYS: Record<string, Command> = {
  ...baseKeymap,
  Enter: chainCommands(splitListItem(nodes.list_item), baseKeymap.Enter ?? lineBreak),
  "Shift-Enter": lineBreak,
  "Mod-b": toggleMark(marks.strong),
  "Mod-i": toggleMark(marks.em),
  "Mod-z": undo,
  "Shift-Mod-z": redo,
  "Mod-y": redo,
};
