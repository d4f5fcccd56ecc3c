// Version 0.1.0 left new characters with Foundry's hostile, blind and nameless token, and its samples were blind too.
import { isAnyActor } from "../foundry/data/documents.ts";
import type { WorldMigration } from "../foundry/migrations/migrate-world.ts";
import { iconPath, systemPath } from "../foundry/system.ts";
import { gameOfCharacter } from "../story/game.ts";
import { characterToken } from "../story/models/character.ts";

/** If a user has changed any of these settings, the whole token is left alone. */
function isUntouched({ type, img, prototypeToken, _stats }: Actor.Source): boolean {
  const { disposition, displayName, sight, displayBars, bar1, bar2 } = prototypeToken;
  const { HOSTILE, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  const { NONE, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const isAsCreated = disposition === HOSTILE && displayName === NONE;
  const hasSampleFace = !!img?.startsWith(systemPath("icons/")) && img !== iconPath(type);
  const isAsSample = (hasSampleFace || !!_stats.compendiumSource) && disposition === FRIENDLY && displayName === HOVER;
  return (isAsCreated || isAsSample) && !sight.enabled && displayBars === NONE && !bar1.attribute && !bar2.attribute;
}

/** Tokens that are already on a map stay as they are, since giving one sight changes what its player is shown. */
export const OLD_TOKENS: WorldMigration = {
  id: "character-tokens",
  field: "prototypeToken",
  migrate(document) {
    const isCharacter = isAnyActor(document) && !!gameOfCharacter(document.type);
    return isCharacter && isUntouched(document.toObject()) ? characterToken(document.type) : null;
  },
};
