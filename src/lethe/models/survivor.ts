import { actorAt, idAndName, idOf, isActor, itemsOf } from "../../foundry/data/documents.ts";
import { array, boolean, type Fields, html, keyed, number, schema, string } from "../../foundry/data/fields.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { plainTextToHtml } from "../../foundry/migrations/plain-text.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";
import { CharacterModel } from "../../story/models/character.ts";
import { partsOfLedger } from "../rules/card-parts.ts";
import { type ActionEntry, type Entry, readLedger, type StoredLedger, validCount } from "../rules/entries.ts";
import { actionEntries, type LedgerState, pendingActions, replayLedger } from "../rules/ledger.ts";
import { logOf, type ReplacedLedger, type SurvivorLog, withReplaced } from "../rules/log.ts";
import { type LedgerChanges, missingWords, withChanges } from "../rules/missing-words.ts";
import { type Track, validTrackSize, withinTrack } from "../rules/oblivion.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";
import { archiveLog, originIdOf } from "./archive.ts";
import { entryField, RENAME_ENTRY_FIELDS } from "./entry-field.ts";
import { knownSurvivor, ledgerForCopy } from "./known.ts";

export type Survivor = Actor.OfType<"survivor">;

export type Trait = Item.OfType<"trait">;

interface SurvivorData {
  description: string;
  notes: string;
  /** See foundry/migrations/plain-text.ts. */
  savedAsHtml: { notes: boolean };
  /** How often a whole new character has been rolled on this actor. */
  rerollCount: number;
  /** Entries are never deleted. */
  ledger: StoredLedger;
  /** The ledgers that a player has overwritten with Import Data, oldest first. Players cannot write the archive. */
  replacedLedgers: ReplacedLedger[];
}

export class SurvivorModel extends CharacterModel<SurvivorData> {
  static override MIGRATIONS = [RENAME_ENTRY_FIELDS, plainTextToHtml(["notes"], ["description", "ledger"])];

  /** The present character's entries. */
  declare entries: Entry[];
  declare pending: ActionEntry[];
  declare answeredPromptIds: Set<string>;
  declare state: LedgerState;
  declare log: SurvivorLog;
  /** The names that old entries lack. They are filled in as the ledger is read, until an owner's client saves them. */
  declare missingWords: LedgerChanges;

  static override defineSchema(): Fields<SurvivorData> {
    return {
      description: string(),
      notes: html(),
      savedAsHtml: schema({ notes: boolean(true) }),
      rerollCount: number(),
      ledger: keyed(entryField()),
      replacedLedgers: array(
        schema<ReplacedLedger>({ ledger: keyed(entryField()), rerollCount: number(), traitIds: array(string()) }),
      ),
    };
  }

  override prepareDerivedData(): void {
    const traits = this.traits.map(idAndName);
    const traitIds = traits.map(({ id }) => id);
    const originId = originIdOf(this.parent.uuid);
    const rerollCount = (this.rerollCount = validCount(this.rerollCount));
    this.missingWords = missingWords(this.ledger, { survivorName: this.parent.name, originId, traits });
    const allEntries = readLedger(withChanges(this.ledger, this.missingWords));
    this.entries = allEntries.filter((entry) => entry.rerollCount === rerollCount);
    this.pending = pendingActions(this.entries);
    this.answeredPromptIds = new Set(actionEntries(allEntries).flatMap(({ promptId }) => promptId || []));
    this.state = replayLedger(this.entries, traitIds);
    const log = logOf(allEntries, { originId, rerollCount, traitIds });
    this.log = withReplaced(log, this.replacedLedgers, originId, Object.keys(this.ledger));
  }

  override get hasBeenPlayed(): boolean {
    return Object.keys(this.ledger).length > 0;
  }

  override partsOnCards(): Record<string, unknown> {
    return partsOfLedger(this, game.user.isGM);
  }

  override detachCopy({ system }: ActorSource): void {
    const ledger = ledgerForCopy(requireSurvivor(this.parent), withChanges(this.ledger, this.missingWords));
    // An action that the original is still placing would be on everyone's panel twice.
    const original = survivorAt(this.parent._stats.duplicateSource ?? "");
    for (const { id } of original?.system.pending ?? []) delete ledger[id];
    system.ledger = ledger;
    system.replacedLedgers = [];
  }

  override keepThroughImport({ system }: ActorSource): void {
    // For a GM, `beforeRemoval` has archived the log.
    if (game.user.isGM) return;
    const { rerollCount, traits, replacedLedgers } = this;
    const replaced = { ledger: withChanges(this.ledger, this.missingWords), rerollCount, traitIds: traits.map(idOf) };
    system.replacedLedgers = this.hasBeenPlayed ? [...replacedLedgers, replaced] : replacedLedgers;
  }

  override async beforeRemoval({ isImportData = false } = {}): Promise<void> {
    if (isImportData && !game.user.isGM) return;
    const { parent } = this;
    // A write that is ahead in the queue can replace this model, so the log is read through the actor.
    return enqueue(parent.uuid, () => archiveLog(parent.uuid, requireSurvivor(parent).system.log));
  }

  /** A player can add to the ledger between the archiving and the deletion, so the log is archived again. */
  protected override _onDelete(options: never, userId: string): void {
    super._onDelete(options, userId);
    if (game.user.isActiveGM && !this.parent.pack) void runAndNotify(() => this.beforeRemoval());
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
    const size = validTrackSize(game.settings.get(SYSTEM, "trackSize"));
    return { value: withinTrack(this.state.oblivion, size), size, carry: game.settings.get(SYSTEM, "carry") };
  }

  /** The track in the shape of a token's bar. It is not in the schema, so Foundry lets nobody edit it there. */
  get oblivion(): { value: number; max: number } {
    const { value, size } = knownSurvivor(requireSurvivor(this.parent)).track;
    return { value, max: size };
  }

  /** Whether each of the three traits has been written. */
  get isFinished(): boolean {
    return TRAIT_KINDS.every((kind) => this.traitOfKind(kind));
  }

  action(id: string): ActionEntry | undefined {
    return this.entries.find((entry): entry is ActionEntry => entry.id === id && entry.kind === "action");
  }

  traitOfKind(kind: TraitKind): Trait | undefined {
    return this.traits.find(({ system }) => system.kind === kind);
  }
}

export const requireSurvivor = (actor: unknown): Survivor =>
  isActor(actor, "survivor") ? actor : refuse("notSurvivor");

export const survivorAt = (uuid: string): Survivor | undefined => actorAt(uuid, "survivor");
