// What the import window shows of a text that has been read.
import { localize } from "../foundry/i18n.ts";
import { iconPath, systemPath } from "../foundry/system.ts";
import type { Field } from "../rules/text-format.ts";
import { endOfSecret, type Remark } from "./rules/fields.ts";
import { vocabularyOf } from "./rules/labels.ts";
import { joinLines, unescape } from "./rules/lines.ts";
import type { Section, SectionKind } from "./rules/sections.ts";
import { ownBackdrops } from "./pictures.ts";
import type { Reading } from "./read.ts";

const MAX_REMARKS = 50;

interface SectionView {
  name: string;
  line: number;
  /** The word in brackets after its name. */
  tag: string;
  img: string;
  /** The start of what players see or hear. */
  quoted: string;
  fields: { label: string; value: string }[];
}

export interface PreviewView {
  story: SectionView | null;
  /** The path of a small picture of the story's backdrop, if that is one of ours. */
  thumb: string;
  groups: { kind: SectionKind; heading: string; sections: SectionView[] }[];
  remarkCount: number;
  remarks: Remark[];
}

function shortened(text: string, length: number): string {
  const line = text.slice(0, 2 * length).replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length).trimEnd()}…` : line;
}

function sectionView(
  { kind, name, line, tag, quoted, notes, fields }: Section,
  img: string,
  { format, remarks }: Reading,
): SectionView {
  const word = (label: string): string => vocabularyOf(format).word(label, game.i18n.lang);
  const isUnderstood = (field: Field): boolean =>
    field.label !== "game" && !remarks.some((remark) => remark.line === field.line && remark.kind === "value");
  const shown = fields.filter(isUnderstood).map(({ label, value }) => ({
    label: word(label),
    value: format.step.fields[label]?.isRich ? "" : shortened(unescape(joinLines(value)), 40),
  }));
  const secretAt = quoted.findIndex((_, at) => endOfSecret(quoted, at, vocabularyOf(format)) > at);
  const hasNotes = kind !== "page" && notes.some(({ text }) => text);
  const unlabelled = [secretAt < 0 ? [] : "secret", hasNotes ? "notes" : []].flat();
  return {
    name,
    line,
    tag: tag && word(tag),
    img,
    quoted: shortened(unescape(joinLines(secretAt < 0 ? quoted : quoted.slice(0, secretAt))), 200),
    fields: [...shown, ...unlabelled.map((label) => ({ label: word(label), value: "" }))],
  };
}

export function previewView(reading: Reading): PreviewView {
  const { sections, story, people, characters, remarks } = reading;
  const actors: Partial<Record<SectionKind, Reading["people"]>> = { person: people, character: characters };
  const viewsOf = (kind: SectionKind): SectionView[] =>
    sections
      .filter((section) => section.kind === kind)
      .map((section, index) => {
        const actor = actors[kind]?.[index];
        // Merely pasting a text must not fetch a picture from wherever it says.
        const img = actor && (actor.img?.startsWith(systemPath("icons/")) ? actor.img : iconPath(actor.type));
        return sectionView(section, img ?? "", reading);
      });
  const headings: [SectionKind, string][] = [
    ["step", localize("Tracker.page.plan")],
    ["person", localize("Person.heading")],
    ["asset", localize("Asset.heading")],
    ["character", localize("Text.group.character")],
    ["page", localize("Text.group.page")],
  ];
  return {
    story: viewsOf("story")[0] ?? null,
    thumb: ownBackdrops().find(({ uuid }) => uuid === story?.system.backdrop)?.thumb ?? "",
    groups: headings
      .map(([kind, heading]) => ({ kind, heading, sections: viewsOf(kind) }))
      .filter((group) => group.sections.length),
    remarkCount: remarks.length,
    remarks: remarks.slice(0, MAX_REMARKS).map((remark) => ({ ...remark, text: shortened(remark.text, 100) })),
  };
}
