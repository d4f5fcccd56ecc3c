import { documentAt, idOf, isActor, itemsOf } from "../../foundry/data/documents.ts";
import {
  array,
  boolean,
  keyed,
  number,
  numberOrNull,
  schema,
  string,
  union,
  type Fields,
} from "../../foundry/data/fields.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { withIds } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { pendingEntries, replayLedger, type Entry, type LedgerState } from "../rules/ledger.ts";
import { withinTrack, type Track } from "../rules/oblivion.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";

export type Survivor = Actor.OfType<"survivor">;

export type Trait = Item.OfType<"trait">;

export interface LedgerEntry extends Entry {
  attempt: string;
  threats: string[];
  /** The placement before it is confirmed. It is a field of its own, so that a late move cannot alter `placement`. */
  draft: (number | null)[];
  audience: string[];
}

export type StoredEntry = Omit<LedgerEntry, "id">;

interface SurvivorData {
  description: string;
  notes: string;
  /** By entry id, which for an action is also the id of its card. Entries are never deleted. */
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
  declare state: LedgerState;

  static override defineSchema(): Fields<SurvivorData> {
    const entry = schema<StoredEntry>({
      kind: union("action"),
      time: number(),
      order: number(),
      cancelled: boolean(),
      prompt: string(),
      attempt: string(),
      threats: array(string()),
      faces: array(number()),
      pushed: boolean(),
      draft: array(numberOrNull()),
      placement: array(numberOrNull()),
      size: number(),
      carry: boolean(),
      value: number(),
      trait: string(),
      audience: array(string()),
    });
    return { description: string(), notes: string(), ledger: keyed(entry) };
  }

  override prepareDerivedData(): void {
    this.entries = withIds(this.ledger);
    this.pending = pendingEntries(this.entries);
    this.state = replayLedger(this.entries, this.traits.map(idOf));
  }

  /** In the order noun, adjective, verb. */
  get traits(): Trait[] {
    const position = (trait: Trait): number => TRAIT_KINDS.indexOf(trait.system.kind);
    return itemsOf(this.parent, "trait").sort((a, b) => position(a) - position(b));
  }

  get remembered(): Trait[] {
    return this.traits.filter((trait) => !this.state.forgotten.has(idOf(trait)));
  }

  get track(): Track {
    const size = game.settings.get(SYSTEM, "trackSize");
    return { value: withinTrack(this.state.oblivion, size), size, carry: game.settings.get(SYSTEM, "carry") };
  }

  entry(id: string): LedgerEntry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  traitOfKind(kind: TraitKind): Trait | undefined {
    return this.traits.find(({ system }) => system.kind === kind);
  }
}

export const requireSurvivor = (actor: unknown): Survivor =>
  isActor(actor, "survivor") ? actor : refuse("notSurvivor");

export function survivorAt(uuid: string): Survivor | undefined {
  const actor = documentAt(uuid);
  return isActor(actor, "survivor") ? actor : undefined;
}
