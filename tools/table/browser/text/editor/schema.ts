/** What an editor can hold. Anything else is lost when it saves, and loose text is put into a paragraph. */
import { DOMParser, DOMSerializer, Schema, type MarkSpec, type Node, type NodeSpec } from "prosemirror-model";
import { bulletList, listItem, orderedList } from "prosemirror-schema-list";
import { randomID } from "../../../shared/objects.ts";
import { el, parse } from "../../html.ts";

export const newSecretId = (): string => `secret-${randomID()}`;

function node(tag: string, spec: NodeSpec): NodeSpec {
  return { parseDOM: [{ tag }], toDOM: () => (spec.content ? [tag, 0] : [tag]), ...spec };
}

function mark(tag: string, ...others: string[]): MarkSpec {
  return { parseDOM: [tag, ...others].map((each) => ({ tag: each })), toDOM: () => [tag, 0] };
}

/** For an element that keeps those of its attributes that `wanted` matches. */
function keeping(tag: string, wanted: RegExp): { attrs: { kept: { default: object } }; parseDOM: [Rule] } {
  const getAttrs = (element: HTMLElement): { kept: object } => {
    const attributes = Array.from(element.attributes).filter(({ name }) => wanted.test(name));
    return { kept: Object.fromEntries(attributes.map(({ name, value }) => [name, value])) };
  };
  return { attrs: { kept: { default: {} } }, parseDOM: [{ tag, getAttrs }] };
}

interface Rule {
  tag: string;
  getAttrs: (element: HTMLElement) => object;
}

const heading: NodeSpec = {
  group: "block",
  content: "inline*",
  defining: true,
  attrs: { level: { default: 1 } },
  parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
  toDOM: ({ attrs }) => [`h${Number(attrs.level)}`, 0],
};

const secret: NodeSpec = {
  group: "block",
  content: "block+",
  defining: true,
  attrs: { id: { default: "" }, revealed: { default: false } },
  parseDOM: [
    {
      tag: "section.secret",
      getAttrs: ({ id, classList }) => ({ id: id || newSecretId(), revealed: classList.contains("revealed") }),
    },
  ],
  toDOM: ({ attrs }) => ["section", { class: attrs.revealed ? "secret revealed" : "secret", id: String(attrs.id) }, 0],
};

export const schema = new Schema({
  nodes: {
    doc: { content: "block+" },
    paragraph: node("p", { group: "block", content: "inline*" }),
    heading,
    secret,
    blockquote: node("blockquote", { group: "block", content: "block+", defining: true }),
    code_block: node("pre", { group: "block", content: "text*", marks: "", code: true }),
    horizontal_rule: node("hr", { group: "block" }),
    bullet_list: { ...bulletList, group: "block", content: "list_item+" },
    ordered_list: { ...orderedList, group: "block", content: "list_item+" },
    list_item: { ...listItem, content: "paragraph block*" },
    table: node("table", { group: "block", content: "table_row+", toDOM: () => ["table", ["tbody", 0]] }),
    table_row: node("tr", { content: "(table_cell | table_header)+" }),
    table_cell: node("td", { content: "block+", isolating: true }),
    table_header: node("th", { content: "block+", isolating: true }),
    text: { group: "inline" },
    hard_break: node("br", { group: "inline", inline: true, selectable: false }),
    image: {
      ...keeping("img", /^(src|alt|title|width|height)$/),
      group: "inline",
      inline: true,
      toDOM: ({ attrs }) => ["img", attrs.kept],
    },
  },
  marks: {
    link: { ...keeping("a", /^(href|title)$/), inclusive: false, toDOM: ({ attrs }) => ["a", attrs.kept, 0] },
    span: { ...keeping("span", /^(class|style|data-.+)$/), toDOM: ({ attrs }) => ["span", attrs.kept, 0] },
    strong: mark("strong", "b"),
    em: mark("em", "i"),
    underline: mark("u"),
    strikethrough: mark("s", "del"),
    code: mark("code"),
  },
});

export const fromHTML = (html: string): Node => DOMParser.fromSchema(schema).parse(parse(html));

/** An empty editor gives an empty paragraph, which is not a blank string. */
export function toHTML({ content }: Node): string {
  return el("div", {}, DOMSerializer.fromSchema(schema).serializeFragment(content, { document })).innerHTML;
}
