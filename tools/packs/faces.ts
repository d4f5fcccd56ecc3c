// Draws a face from the parts of Zoish's Notionists, which come in black and white, and colours it.
import { createAvatar } from "@dicebear/core";
import * as notionists from "@dicebear/notionists";
import * as z from "zod";
import { SourceError, check, fields, whole } from "./check.ts";

export const FACE_CREDIT = `"Notionists" by Zoish, CC0 1.0; recoloured.`;

const SKINS = { pale: "#f8e9de", warm: "#ecceb2", tan: "#d3a785", brown: "#b07f60", deep: "#8c624b" };

/** For hair and clothes. They are muted, so that every face sits well on every tint. */
const COLOURS = {
  black: "#1c2733",
  grey: "#9eabb3",
  white: "#f4f6f4",
  brown: "#6d4c3d",
  rust: "#b4623f",
  straw: "#dfbd72",
  navy: "#35507a",
  sky: "#86b1cc",
  teal: "#3f8585",
  moss: "#7e9668",
  plum: "#855a80",
  rose: "#cf8f94",
};

/** The package puts each part in a group of its own, and names none. These are their places. */
const PLACES = { head: "531 487", body: "178 1057", hair: "266 207", beard: "653 805" };

/** The part of the package's 1744-unit square that holds the head and shoulders. */
const CROP = { left: 215, top: 165, size: 1300 };

// Object.keys forgets which keys an object has.
const keyOf = <Key extends string>(table: Record<Key, string>): z.ZodType<Key> => z.enum(Object.keys(table) as Key[]);

const colourName = keyOf(COLOURS);

const face = z.strictObject({
  skin: keyOf(SKINS),
  hair: z.string(),
  body: z.string(),
  face: z.string(),
  beard: whole.optional(),
  glasses: whole.optional(),
});

/** Gives the package's option for one variant of a part, such as hair 7. It would silently leave out an unknown one. */
function variant(part: string, id: string | number | undefined): Record<string, unknown> {
  if (id === undefined) return { [`${part}Probability`]: 0 };
  const name = /^\d+$/.test(`${id}`) ? `variant${`${id}`.padStart(2, "0")}` : id;
  const { default: known } = fields.parse(notionists.schema.properties?.[part]);
  if (!Array.isArray(known) || !known.includes(name)) throw new SourceError(`Notionists has no ${part} "${id}"`);
  return { [part]: [name], [`${part}Probability`]: 100 };
}

const colour = (name: string | undefined): string => COLOURS[check(colourName, name)];

/** Swaps black and white for two colours, except in a mask, where they mean hidden and shown. */
const recolour = (svg: string, black: string, white: string): string =>
  svg.replace(
    /<mask.*?<\/mask>|"#000"|"#fff"/g,
    (found) => ({ '"#000"': `"${black}"`, '"#fff"': `"${white}"` })[found] ?? found,
  );

/** Gives a face as SVG elements in a square of 512 units. packs/icons.yml explains how one is described. */
export function drawFace(source: unknown, ink: string): string {
  const given = check(face, source);
  const [hair, hairColour, hatColour = "white"] = given.hair.split(" ");
  const [body, bodyColour] = given.body.split(" ");
  const [brows = "", eyes = "", nose = "", lips = ""] = given.face.split(" ");
  const { beard, glasses } = given;
  const parts = { hair, body, brows, eyes, nose, lips, beard, glasses, gesture: undefined, bodyIcon: undefined };
  const options = Object.entries(parts).flatMap(([part, id]) => Object.entries(variant(part, id)));
  const avatar = createAvatar(notionists, Object.fromEntries(options)).toString();
  const drawing = /<g mask="url\(#viewboxMask\)">(.*)<\/g><\/svg>$/.exec(avatar)?.[1] ?? "";

  const colours: Record<string, [black: string, white: string]> = {
    [PLACES.head]: [ink, SKINS[given.skin]],
    [PLACES.body]: [ink, colour(bodyColour)],
    [PLACES.hair]: [colour(hairColour), colour(hatColour)],
    [PLACES.beard]: [colour(hairColour), COLOURS.white],
  };
  const groups = drawing.split(/(?=<g transform="translate\(\d+ \d+\)">)/).map((group) => {
    const [black, white] = colours[/\d+ \d+/.exec(group)?.[0] ?? ""] ?? [ink, COLOURS.white];
    return recolour(group, black, white);
  });
  const frame = `scale(${(512 / CROP.size).toFixed(4)}) translate(-${CROP.left} -${CROP.top})`;
  // The outline gives pale hair an edge, and thickens lines that would vanish in a small picture.
  return `<g transform="${frame}" fill="none" stroke="${ink}" stroke-width="7" stroke-linejoin="round">${groups.join("")}</g>`;
}
