/** An actor, with its prototype token and its statuses. */
import { asData, type Data } from "../../shared/objects.ts";
import { CONST } from "../constants.ts";
import { BooleanField, NumberField, SchemaField } from "../data/fields.ts";
import type { Schema } from "../data/model.ts";
import { game } from "../state.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { ActiveEffect } from "./effect.ts";
import { documents, number, text, typed, type User } from "./kinds.ts";

/** What a placed token shares with its prototype. */
export function tokenFields(): Schema {
  const { TOKEN_DISPLAY_MODES: modes, TOKEN_DISPOSITIONS: dispositions } = CONST;
  const oneOf = (values: Record<string, number>, initial: number): NumberField =>
    new NumberField({ required: true, choices: Object.values(values), initial });
  const bar = (attribute?: string): SchemaField => new SchemaField({ attribute: text(attribute ?? null) });
  const enabled = new BooleanField({ initial: ({ range }: Data) => Number(range) > 0 });
  return {
    name: text(),
    displayName: oneOf(modes, modes.NONE),
    actorLink: new BooleanField(),
    appendNumber: new BooleanField(),
    width: number(1),
    height: number(1),
    texture: new SchemaField({ src: text(Actor.DEFAULT_ICON), scaleX: number(1), scaleY: number(1) }),
    lockRotation: new BooleanField(),
    disposition: oneOf(dispositions, dispositions.HOSTILE),
    displayBars: oneOf(modes, modes.NONE),
    bar1: bar(game.system.primaryTokenAttribute),
    bar2: bar(game.system.secondaryTokenAttribute),
    sight: new SchemaField({ enabled, range: number(0) }),
  };
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare items: Collection<Document>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare img: string;

  static override defineSchema(): Schema {
    const img = text((data: Data) => this.getDefaultArtwork(data).img);
    return { ...typed(), img, prototypeToken: new SchemaField(tokenFields()), items: documents() };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get isToken(): boolean {
    return false;
  }

  get token(): null {
    return null;
  }

  /** There is no canvas for one to be on. */
  getActiveTokens(): never[] {
    return [];
  }

  getDependentTokens({ linked = false } = {}): Document[] {
    const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
    return placed.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked));
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active, isTemporary }) => active && isTemporary);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    const applied = [...this.allApplicableEffects()].filter(({ active }) => active);
    this.statuses = new Set(applied.flatMap(({ statuses }) => [...statuses]));
  }

  /** Gives the new effect, true if there was one already, false if one was removed, or nothing. */
  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const held = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (held.length > 0) {
      const ids = held.map(({ id }) => id ?? "");
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return active === true;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = asData(this._source.prototypeToken);
    if (!name) this.updateSource({ "prototypeToken.name": this.name });
    if (asData(texture).src === Actor.DEFAULT_ICON) this.updateSource({ "prototypeToken.texture.src": this.img });
  }
}
