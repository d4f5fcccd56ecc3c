/** A Scene, which here is only a picture. On 14 the picture belongs to a Level. */
import { asList, asText, getProperty, type Data } from "../../shared/objects.ts";
import { DEFAULT_LEVEL_ID } from "../../shared/protocol.ts";
import { LEVELS } from "../../shared/rights.ts";
import { CONST, CONST_14 } from "../constants.ts";
import { BooleanField, NumberField, SchemaField } from "../data/fields.ts";
import type { Schema } from "../data/model.ts";
import { game } from "../state.ts";
import { tokenFields } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, documents, listed, needed, number, text, type User } from "./kinds.ts";
import { WorldCollection } from "./world-collection.ts";

const GREY = "#999999";

export class Level extends Document {
  static override documentName = "Level";

  static override defineSchema(): Schema {
    const { _stats: _none, ...fields } = common();
    const background = new SchemaField({ src: text(null), color: text(GREY) });
    return { ...fields, name: needed(), background, sort: number(0) };
  }
}

/** A placed token, as data. Nothing draws it, and an unlinked one has no actor of its own. */
export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;

  static override defineSchema(): Schema {
    const { _stats: _none, ...fields } = common();
    return { ...fields, ...tokenFields(), actorId: text(null), x: number(0), y: number(0) };
  }

  override getUserLevel(user: User = game.user): number {
    return game.actors.get(this.actorId ?? "")?.getUserLevel(user) ?? LEVELS.NONE;
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const on = (): BooleanField => new BooleanField({ initial: true });
    const shared = {
      ...listed(),
      active: new BooleanField(),
      navigation: on(),
      navName: text(),
      thumb: text(null),
      width: number(4000),
      height: number(3000),
      padding: new NumberField({ required: true, initial: 0.25, min: 0, max: 0.5 }),
      grid: new SchemaField({ type: number(game.system.grid?.type ?? CONST.GRID_TYPES.SQUARE), size: number(100) }),
      tokenVision: on(),
      tokens: documents(),
    };
    if (game.release.generation === 14) {
      return {
        ...shared,
        levels: documents(),
        fog: new SchemaField({ mode: number(CONST_14.FOG_EXPLORATION_MODES.INDIVIDUAL) }),
      };
    }
    const background = new SchemaField({ src: text(null) });
    return { ...shared, background, backgroundColor: text(GREY), fog: new SchemaField({ exploration: on() }) };
  }

  get thumbnail(): unknown {
    return this._source.thumb;
  }

  get _picture(): string {
    return asText(getProperty(asList(this._source.levels)[0] ?? this._source, "background.src"));
  }

  async activate(): Promise<Document | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  /** While no Scene is active, a new one becomes so unless its data says otherwise. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.pack && !("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    if (game.release.generation === 14 && this._children.size === 0) {
      this.updateSource({ levels: [{ _id: DEFAULT_LEVEL_ID, name: this.name }] });
    }
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (data.active) this.#takeOver();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active && this.active) this.#takeOver();
  }

  /** No hook tells of the Scene that stops being active. */
  #takeOver(): void {
    if (this.pack) return;
    for (const scene of game.scenes) {
      if (scene.active !== (scene === this)) scene.updateSource({ active: scene === this });
    }
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  override fromCompendium(...given: Parameters<WorldCollection["fromCompendium"]>): Data {
    const { active: _state, ...data } = super.fromCompendium(...given);
    return { ...data, navigation: false };
  }
}
