// What the import window shows of a pack of characters: all that players will see of each.
import type { GameId } from "../../foundry/game-id.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { iconPath } from "../../foundry/system.ts";
import { creditOf } from "../../story/views/credit.ts";
import type { Credits } from "../rules/documents.ts";
import type { Remark } from "../rules/fields.ts";
import { vocabularyOf } from "../rules/labels.ts";
import { MAX_REMARKS } from "../preview.ts";
import type { Reading } from "../read.ts";
import type { Pack } from "./read-pack.ts";

export interface PackView extends Credits {
  gameId: GameId | undefined;
  title: string;
  characters: {
    name: string;
    img: string;
    description: string;
    traits: { label: string; text: string }[];
    notes: string;
    credit: string;
  }[];
  remarkCount: number;
  remarks: (Remark & { path: string })[];
}

/** Gives the labelled traits of each character in a text, in their order. */
function traitsByCharacter({ sections, format, publicParts }: Reading): PackView["characters"][number]["traits"][] {
  const vocabulary = vocabularyOf(format, game.i18n.lang);
  return sections
    .filter(({ kind }) => kind === "character")
    .map((section) =>
      publicParts(section)
        .filter(({ label }) => label in format.character.fields)
        .map(({ label, html }) => ({ label: vocabulary.word(label), text: htmlToText(html) })),
    );
}

/** `addressOf` gives an address at which the page can show a picture that is not uploaded yet. */
export function packView({ title, credits, texts }: Pack, addressOf: (picture: File) => string): PackView {
  const characters = texts.flatMap(({ reading, pictureAt }) => {
    const traits = traitsByCharacter(reading);
    return reading.characters.map(({ name, type, img, system, credits: own }, index) => {
      const picture = img && pictureAt(img);
      return {
        name,
        img: picture ? addressOf(picture) : (img ?? iconPath(type)),
        description: String(system.description),
        traits: traits[index] ?? [],
        notes: htmlToText(String(system.notes)),
        credit: creditOf(own),
      };
    });
  });
  const remarks = texts.flatMap(({ path, reading }) => reading.remarks.map((remark) => ({ ...remark, path })));
  const gameId = texts[0]?.reading.gameId;
  return { ...credits, gameId, title, characters, remarkCount: remarks.length, remarks: remarks.slice(0, MAX_REMARKS) };
}
