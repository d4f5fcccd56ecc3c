// Draws the icons listed in packs/icons.yml from the game-icons.net set, or as faces.
import { readFileSync } from "node:fs";
import path from "node:path";
import { icons as gameIcons } from "@iconify-json/game-icons";
import * as z from "zod";
import { SourceError, check, fields, isFields, matching, within } from "./check.ts";
import { FACE_CREDIT, drawFace } from "./faces.ts";
import { SYSTEM_ID, readYaml } from "./project.ts";

export const ICON_PATH = `systems/${SYSTEM_ID}/icons/`;

/** The finished SVG of each icon, by name. */
export type Icons = Map<string, string>;

interface Tint {
  /** The middle and the edge of the ground. */
  ground: [string, string];
  /** The top and the foot of the figure. */
  figure: [string, string];
  /** The lines of a face. Without it, the tint takes only drawings. */
  ink?: string;
}

// Lamplight on stone for Ouroboros; ink on pale water for Lethe.
const TINTS: Record<string, Tint> = {
  amber: { ground: ["#4d3318", "#17100a"], figure: ["#ffdc94", "#e0932c"] },
  ember: { ground: ["#552417", "#190c09"], figure: ["#ffc48f", "#e8733a"] },
  brass: { ground: ["#443a1a", "#14120a"], figure: ["#fbeaa8", "#cfa83e"] },
  tallow: { ground: ["#463629", "#16110e"], figure: ["#fff1d6", "#d9ac72"] },
  water: { ground: ["#f0f8f9", "#a9cbd6"], figure: ["#1b3a4d", "#3a6880"], ink: "#12283a" },
  reed: { ground: ["#f0f8f4", "#a8cbc4"], figure: ["#193d42", "#396d70"], ink: "#112b2f" },
  dusk: { ground: ["#f2f4fa", "#b1bdd8"], figure: ["#252f4f", "#4d5c88"], ink: "#1a2140" },
  mist: { ground: ["#f5f7f8", "#b8c4cc"], figure: ["#26323c", "#526574"], ink: "#1a242c" },
};

function tintNamed(name: string): Tint {
  const tint = TINTS[name];
  if (!tint) throw new SourceError(`unknown tint (known: mask, ${Object.keys(TINTS).join(", ")})`);
  return tint;
}

const stops = ([from, to]: [string, string]): string =>
  `<stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/>`;

const ground = (tint: Tint): string =>
  `<radialGradient id="ground" cy=".4" r=".75">${stops(tint.ground)}</radialGradient>` +
  `<rect width="512" height="512" fill="url(#ground)"/>`;

function paint(body: string, tintName: string): string {
  if (tintName === "mask") return body.replaceAll("currentColor", "#000");
  const tint = tintNamed(tintName);
  return [
    ground(tint),
    `<linearGradient id="figure" x2="0" y2="512" gradientUnits="userSpaceOnUse">${stops(tint.figure)}</linearGradient>`,
    // The margin keeps a figure whole inside a round frame.
    `<g transform="translate(66.56 66.56) scale(.74)">${body.replaceAll("currentColor", "url(#figure)")}</g>`,
  ].join("");
}

/** The artist whose row of the table in CREDITS.md lists this drawing. */
function artistOf(drawing: string, credits: string): string {
  const row = credits.split("\n").find((line) => line.startsWith("|") && line.includes(`\`${drawing}\``));
  const artist = row?.split("|")[1]?.trim();
  if (!artist) throw new SourceError(`"${drawing}" has no credit: add it to its artist's row in CREDITS.md`);
  return artist;
}

/** Foundry needs a width and a height to draw an SVG as a token. */
const svgFile = (credit: string, body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<desc>${credit}</desc>${body}</svg>\n`;

function drawingFile(drawing: string, tint: string, credits: string): string {
  const body = gameIcons.icons[drawing]?.body;
  if (!body) throw new SourceError(`game-icons.net has no drawing called "${drawing}"`);
  const credit = `"${drawing}" by ${artistOf(drawing, credits)}, game-icons.net, CC BY 3.0; recoloured.`;
  return svgFile(credit, paint(body, tint));
}

function faceFile(face: unknown, tint: Tint): string {
  if (!tint.ink) throw new SourceError("this tint takes only drawings, so that a game's portraits share one style");
  return svgFile(FACE_CREDIT, ground(tint) + drawFace(face, tint.ink));
}

const slug = matching("small letters, digits and hyphens", /^[a-z0-9-]+$/);
const iconsByTint = z.record(z.string(), fields);

export function drawIcons(root: string): Icons {
  const credits = readFileSync(path.join(root, "CREDITS.md"), "utf8");
  const icons: Icons = new Map();
  within("packs/icons.yml", () => {
    for (const [tint, drawings] of Object.entries(check(iconsByTint, readYaml(path.join(root, "packs/icons.yml"))))) {
      for (const [name, drawing] of Object.entries(drawings)) {
        within(`${tint}: ${name}`, () => {
          if (icons.has(check(slug, name))) throw new SourceError("this name is listed twice");
          icons.set(
            name,
            isFields(drawing) ? faceFile(drawing, tintNamed(tint)) : drawingFile(check(slug, drawing), tint, credits),
          );
        });
      }
    }
  });
  return icons;
}

/** Foundry ships these pictures, so every installation has them. */
export const isCoreImage = (img: string): boolean => /^icons(\/[\w-]+)+\.(svg|webp|png|jpg)$/.test(img);

export function imagePath(img: string, icons: Icons): string {
  if (icons.has(img)) return `${ICON_PATH}${img}.svg`;
  if (isCoreImage(img)) return img;
  throw new SourceError(`img: "${img}" is neither a name in packs/icons.yml nor one of Foundry's own icons/`);
}
