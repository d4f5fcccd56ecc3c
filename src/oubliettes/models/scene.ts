import { flag, group, keyed, list, number, text, type Fields } from "../../foundry/fields.ts";
import type { FormField } from "../../foundry/model.ts";
import type { Named } from "../../rules/input.ts";
import { MAX_ALLOWANCE, type Action } from "../rules/tally.ts";
import { actionFields } from "./action-fields.ts";
import { OubliettesItem } from "./items.ts";

export type StoryScene = Item.OfType<"scene">;

/** The GM's word on whether a delver bears one of the scene's wounds. */
export interface Wounded {
  who: string;
  /** When they were named; 0 if they were spared. */
  named: number;
  /** The wound's name, copied here so that history outlives the delver. */
  wound: string;
  scar: boolean;
}

export interface Reward {
  who: string;
  name: string;
}

interface SceneData {
  /** The framing, which is read to the players. */
  description: string;
  notes: string;
  opening: string;
  dangerous: boolean;
  allowance: number;
  /** Minted when the scene opens. Actions, wounds, rewards and goal steps carry it. */
  run: string;
  number: number;
  /** Names by delver id. */
  cast: Record<string, string>;
  flipped: Record<string, boolean>;
  counted: Record<string, boolean>;
  revealed: Record<string, boolean>;
  /** When it ended; 0 until then. */
  ended: number;
  /** Tells one ending from the next. */
  reopened: number;
  /** Whole lists, so that of two GMs ending the scene at once, one count stands entire. */
  frozen: { party: Named[]; actions: Action[] };
  wounded: Record<string, Wounded>;
  rewards: Record<string, Reward>;
}

export class SceneModel extends OubliettesItem<SceneData> {
  static override defineSchema(): Fields<SceneData> {
    return {
      description: text(),
      notes: text(),
      opening: text(),
      dangerous: flag(),
      allowance: number(3),
      run: text(),
      number: number(),
      cast: keyed(text()),
      flipped: keyed(flag()),
      counted: keyed(flag()),
      revealed: keyed(flag()),
      ended: number(),
      reopened: number(),
      frozen: group({
        party: list(group({ id: text(), name: text() })),
        actions: list(group<Action>({ ...actionFields(), id: text() })),
      }),
      wounded: keyed(group({ who: text(), named: number(), wound: text(), scar: flag() })),
      rewards: keyed(group({ who: text(), name: text() })),
    };
  }

  get ending(): string {
    return `${this.run}-${this.reopened}`;
  }

  override get isSecret(): boolean {
    return !game.user.isGM && !!this.parent.parent && !this.run;
  }

  override get form(): FormField[] {
    if (!game.user.isGM) return [];
    const preparation: FormField[] = [
      { name: "dangerous", value: this.dangerous },
      { name: "allowance", value: this.allowance, range: [1, MAX_ALLOWANCE] },
    ];
    return [
      ...(this.run ? [] : preparation),
      { name: "opening", value: this.opening },
      { name: "notes", value: this.notes },
    ];
  }
}
