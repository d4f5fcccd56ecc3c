// Reads the fields that 0.1.0 stored.
import { renameFields, type SourceMigration } from "../../foundry/migrations/migrate-source.ts";
import { plainTextToHtml } from "../../foundry/migrations/plain-text.ts";
import type { Named } from "../../rules/input.ts";
import { textToHtml } from "../../rules/plain-html.ts";
import type { LogLine } from "../models/fields.ts";
import { isCounted, judge, type SceneAction } from "../rules/tally.ts";

interface OldScene {
  run?: string;
  /** When it ended, or 0. */
  ended?: number;
  frozen?: { party?: Named[]; actions?: SceneAction[] };
  /** `named` was when the GM chose the delver, or 0 if the GM spared them. */
  wounded?: Record<string, { who: string; named: number; wound: string; scar: boolean }>;
  rewards?: Record<string, LogLine>;
  [field: string]: unknown;
}

/** 0.1.0 ordered claims by the clock, and sparing a delver overruled any claim. This is later than any clock. */
const SPARED_FOR_GOOD = 1e14;

/** A whole scene is recognised by `ended`, which no update holds any more. */
const sceneStatusAndLog: SourceMigration = {
  isNeeded: (source) => "ended" in source,
  migrate(source: OldScene): void {
    const { run, ended = 0, frozen = {}, wounded = {}, rewards = {}, reopened = 0, cast = {} } = source;
    const party = frozen.party ?? [];
    const actions = frozen.actions ?? [];
    const corrections = { flipped: {}, counted: {}, revealed: {}, allowance: 3, ...source };
    const judged = judge(actions, { ...corrections, party: party.map(({ id }) => id) });
    const chosen = Object.entries(wounded).filter(([, { named }]) => named);
    const spared = Object.entries(wounded).filter(([, { named }]) => !named);
    const converted = {
      status: ended ? "ended" : run ? "open" : "prepared",
      openingOrder: ended,
      reopenCount: reopened,
      party: cast,
      chosenOrder: Object.fromEntries(chosen.map(([id, { named }]) => [id, named])),
      sparedOrder: Object.fromEntries(spared.map(([id]) => [id, SPARED_FOR_GOOD])),
      log: {
        party,
        actions,
        successes: judged.filter((action) => isCounted(action) && action.success).length,
        wounds: Object.fromEntries(
          chosen.map(([id, { who, wound, scar }]) => [id, { who, name: wound, isScar: scar }]),
        ),
        rewards,
      },
    };
    for (const field of ["ended", "frozen", "wounded", "rewards", "reopened", "cast"]) delete source[field];
    // Until the world is migrated, the server holds the old fields beside whatever has been written since.
    Object.assign(source, foundry.utils.mergeObject(converted, source));
  },
};

export const SCENE_MIGRATIONS = [
  sceneStatusAndLog,
  plainTextToHtml(["description", "notes"], ["opening", "run", "flipped"]),
];

/** Marks the hash that 0.1.0 stored when the GM played on, until the world's migration finds the wounds behind it. */
export const OLD_PLAYED_ON = "0.1.0 ";

export const CAMPAIGN_MIGRATIONS: SourceMigration[] = [
  {
    isNeeded: (source) => "playedOn" in source,
    migrate(source): void {
      const { playedOn } = source;
      source.playedOnDespite ??= playedOn && typeof playedOn === "string" ? [OLD_PLAYED_ON + playedOn] : [];
      delete source.playedOn;
    },
  },
];

interface OldCampaign {
  system?: { current?: string };
  items?: { _id: string; system?: OldScene }[];
  [field: string]: unknown;
}

/** In 0.1.0 the campaign named its open scene. One whose opening was interrupted has a run, but was never open. */
export const CAMPAIGN_ACTOR_MIGRATIONS: SourceMigration[] = [
  {
    isNeeded: ({ system, items }: OldCampaign) => system?.current !== undefined && Array.isArray(items),
    migrate({ system, items = [] }: OldCampaign): void {
      for (const { _id, system: scene } of items) {
        if (scene?.ended === 0 && !scene.status && _id !== system?.current) scene.run = "";
      }
      delete system?.current;
    },
  },
];

interface OldDelver {
  volunteered?: { ending?: string; time?: number };
  [field: string]: unknown;
}

export const DELVER_MIGRATIONS: SourceMigration[] = [
  {
    isNeeded: ({ volunteered }: OldDelver) => volunteered?.ending !== undefined,
    migrate: ({ volunteered = {} }: OldDelver) =>
      renameFields({ ending: "outcomeId", time: "order" }).migrate(volunteered),
  },
  plainTextToHtml(["notes"], ["description", "actions", "volunteered"]),
];

export const SCENE_CARD_MIGRATIONS: SourceMigration[] = [
  {
    isNeeded: (source) => "framing" in source,
    migrate(source): void {
      source.framingHtml ??= textToHtml(String(source.framing));
      delete source.framing;
    },
  },
];
