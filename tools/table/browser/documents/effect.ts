/** An effect, which here only marks a status. It changes no value and never runs out. */
import { asData, asText, type Data } from "../../shared/objects.ts";
import { CONST_14 } from "../constants.ts";
import { ArrayField, BooleanField, ObjectField } from "../data/fields.ts";
import type { Schema } from "../data/model.ts";
import { CONFIG, game } from "../state.ts";
import { Document } from "./document.ts";
import { common, needed, number, text } from "./kinds.ts";

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...common(),
      name: needed(),
      img: text(null),
      description: text(),
      disabled: new BooleanField(),
      duration: new ObjectField(),
      statuses: new ArrayField(needed()),
      ...(game.release.generation === 14 && { showIcon: number(CONST_14.ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL) }),
    };
  }

  /** Gives an effect that is not stored yet. */
  static async fromStatusEffect(statusId: string, context = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`CONFIG.statusEffects has no status "${statusId}".`);
    const { id, name, statuses = [], ...rest }: Data = status;
    const data = { ...rest, name: game.i18n.has(asText(name)) ? game.i18n.localize(asText(name)) : name };
    return new this.implementation({ ...data, statuses: [id, statuses].flat() }, context);
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** On 13 a status is enough to make an effect temporary. On 14 it needs a duration. */
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = asData(this._source.duration);
    if (game.release.generation === 14) return Number(value) > 0;
    return Number(seconds ?? rounds ?? turns) > 0 || this.statuses.size > 0;
  }
}
