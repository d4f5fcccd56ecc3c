// Gives the parser what it needs of Foundry.
import type { NewItem } from "../foundry/data/writes.ts";
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { iconPath } from "../foundry/system.ts";
import { derivedId } from "../rules/records.ts";
import { refuse } from "../rules/refusal.ts";
import { games, type Game } from "../story/game.ts";
import type { OwnedItem } from "./rules/documents.ts";
import { readText, type ReadContext, type TextRead } from "./rules/read.ts";
import type { Library } from "./library.ts";
import { findBackdrop, findPicture, pictureSceneId } from "./pictures.ts";

export interface Reading extends TextRead {
  gameId: GameId;
  /** The pictures that need a Scene. */
  backdropPaths: string[];
}

export interface ReadOptions extends Pick<
  ReadContext,
  "expected" | "choices" | "defaults" | "fileName" | "placePicture"
> {
  /** A character that is pasted into a sheet looks nothing up. */
  library?: Library | undefined;
  /** Each top-level document's id is derived from this, and from the id that it has without it. */
  seed?: string;
}

/** The game that is offered until a text shows its own. */
export const firstGame = (): Game => games[0] ?? refuse("textEmpty");

/** What is offered until a text shows its own game and title. */
export const usualDefaults = (): NonNullable<ReadOptions["defaults"]> => ({
  format: firstGame().text.format,
  title: localize("Text.untitled"),
});

export function read(text: unknown, { library, seed = "", ...options }: ReadOptions): Reading {
  const paths = new Set<string>();
  const result = readText(text, {
    formats: games.map((entry) => entry.text.format),
    ...options,
    language: game.i18n.lang,
    id: (...key) => (seed ? derivedId(seed, derivedId(...key)) : derivedId(...key)),
    findPicture,
    findBackdrop(name, isPath) {
      if (!isPath) return findBackdrop(name);
      const path = options.placePicture?.(name) ?? name;
      paths.add(path);
      return `Scene.${pictureSceneId(path)}`;
    },
    findDocument: (name) => library?.documents.only(name)?.uuid,
    findReward: (name) => library?.items.only(name),
  });
  // A format has its game's id, which the rules can only type as a string.
  return { ...result, gameId: result.format.id as GameId, backdropPaths: [...paths] };
}

/** A player can read all of their character, and cannot make the GM's journal in which an import would keep the rest. */
export function refuseGmNotes({ sections }: Reading): void {
  const line = sections.flatMap(({ gmNotes }) => gmNotes).find(({ text }) => text)?.number;
  if (line) refuse("textForGMOnly", { line });
}

/** An item that is made together with its actor gets no picture by itself. */
export function withIcons(items: readonly OwnedItem[]): (NewItem & { _id: string })[] {
  return items.map(({ type, img, ...item }) => ({
    ...item,
    // A game's format names only its own types.
    type: type as Item.SubType,
    img: img ?? findPicture(typeof item.system.kind === "string" ? item.system.kind : type) ?? iconPath(type),
  }));
}
