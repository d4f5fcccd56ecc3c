import { ActorModel, type TokenMark } from "../../foundry/data/model.ts";
import type { Source } from "../../foundry/migrations/migrate-source.ts";
import { gameOfCharacter } from "../game.ts";

/** Foundry's own token is hostile, blind and nameless. tools/packs/documents.ts gives the samples these settings too. */
export function characterToken(type: string): Source {
  const attribute = gameOfCharacter(type)?.tokenBar;
  const { HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  // The first bar turns green as it fills, as for health. The second is blue throughout.
  const bar = attribute ? { bar2: { attribute }, displayBars: OWNER } : {};
  return { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, displayName: HOVER, sight: { enabled: true }, ...bar };
}

/** The system data of a delver or a survivor. */
export abstract class CharacterModel<Data> extends ActorModel<Data> {
  override get portraits(): readonly string[] {
    return gameOfCharacter(this.parent.type)?.portraits ?? [];
  }

  override get tokenMarks(): TokenMark[] {
    return gameOfCharacter(this.parent.type)?.tokenMarks(this.parent) ?? [];
  }

  protected override defaultToken(): Source {
    return characterToken(this.parent.type);
  }
}
