import { documentAt } from "../../foundry/card.ts";
import { flag, group, keyed, list, number, numberOrNull, text, type Fields } from "../../foundry/fields.ts";
import { ActorModel, idOf, isActor, itemsOf } from "../../foundry/model.ts";
import { setting } from "../../foundry/settings.ts";
import { withIds } from "../../rules/records.ts";
import { pending, recall, type Entry, type Memory } from "../rules/ledger.ts";
import { withinTrack, type Track } from "../rules/oblivion.ts";
import { TRAIT_KINDS } from "../rules/pool.ts";

export type Survivor = Actor.OfType<"survivor">;

export type Trait = Item.OfType<"trait">;

export interface LedgerEntry extends Entry {
  attempt: string;
  threats: string[];
  /** The dice as they lie before confirming. Kept apart, so that a late move cannot alter a confirmed placement. */
  draft: (number | null)[];
  /** Who may see the dice; empty for everyone. */
  audience: string[];
}

export type StoredEntry = Omit<LedgerEntry, "id">;

interface SurvivorData {
  description: string;
  notes: string;
  /** By entry id, which for an action is also the id of its card. It is never pruned. */
  ledger: Record<string, StoredEntry>;
}

export const BLANK_ENTRY: StoredEntry = {
  kind: "action",
  time: 0,
  order: 0,
  cancelled: false,
  prompt: "",
  attempt: "",
  threats: [],
  faces: [],
  pushed: false,
  draft: [],
  placement: [],
  size: 0,
  carry: false,
  value: 0,
  trait: "",
  audience: [],
};

export class SurvivorModel extends ActorModel<SurvivorData> {
  declare entries: LedgerEntry[];
  declare pending: LedgerEntry[];
  declare memory: Memory;

  static override defineSchema(): Fields<SurvivorData> {
    const entry = group<StoredEntry>({
      kind: text("action"),
      time: number(),
      order: number(),
      cancelled: flag(),
      prompt: text(),
      attempt: text(),
      threats: list(text()),
      faces: list(number()),
      pushed: flag(),
      draft: list(numberOrNull()),
      placement: list(numberOrNull()),
      size: number(),
      carry: flag(),
      value: number(),
      trait: text(),
      audience: list(text()),
    });
    return { description: text(), notes: text(), ledger: keyed(entry) };
  }

  override prepareDerivedData(): void {
    this.entries = withIds(this.ledger);
    this.pending = pending(this.entries);
    this.memory = recall(this.entries, this.traits.map(idOf));
  }

  /** Noun, adjective, verb. */
  get traits(): Trait[] {
    const kinds: readonly string[] = TRAIT_KINDS;
    return itemsOf(this.parent, "trait").sort((a, b) => kinds.indexOf(a.system.kind) - kinds.indexOf(b.system.kind));
  }

  get remembered(): Trait[] {
    return this.traits.filter((trait) => !this.memory.forgotten.has(idOf(trait)));
  }

  get track(): Track {
    const size = setting("trackSize");
    return { value: withinTrack(this.memory.oblivion, size), size, carry: setting("carry") };
  }

  entry(id: string): LedgerEntry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  traitOfKind(kind: string): Trait | undefined {
    return this.traits.find(({ system }) => system.kind === kind);
  }
}

export function survivorAt(uuid: string): Survivor | undefined {
  const actor = documentAt(uuid);
  return isActor(actor, "survivor") ? actor : undefined;
}
