// How a character's token starts out, and the marks that are drawn on it.
import { alwaysShownEffect } from "../generations.ts";
import { gameOfCharacter, type TokenMark } from "../map-game.ts";
import type { Source } from "../migrations/migrate-source.ts";

/** Foundry's own token is hostile, blind and nameless. tools/packs/token.ts gives the samples these settings too. */
export function characterToken(type: string): Source {
  const map = gameOfCharacter(type);
  if (!map) return {};
  const { HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  // The first bar turns green as it fills, as for health. The second is blue throughout.
  const bar = map.bar ? { bar2: { attribute: map.bar }, displayBars: OWNER } : {};
  return { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, displayName: HOVER, sight: { enabled: true }, ...bar };
}

export const marksOf = (actor: Actor.Implementation): TokenMark[] => gameOfCharacter(actor.type)?.marks(actor) ?? [];

/** Foundry draws only effects on a token. These are never saved, so no client has to write them or keep them in step. */
export function markEffects(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  return marksOf(actor).map(
    ({ id, name, img }) =>
      new CONFIG.ActiveEffect.documentClass({ name, img, statuses: [id], ...alwaysShownEffect() }, { parent: actor }),
  );
}
