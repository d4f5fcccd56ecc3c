import type { CastMember } from "../story/book-game.ts";

/** Gives a character as the whole table knows them. One who has been deleted leaves only a name. */
export function castMember(name: string, actor?: Actor.Implementation): CastMember {
  const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isDescribed = !!actor && (actor.ownership.default ?? 0) >= LIMITED;
  return { name, img: actor?.img ?? "", description: isDescribed ? actor.system.description : "", traits: [] };
}
