// Takes out of an exported character what must not be published. Malformed data is left for sources.ts to refuse.
import sanitizeHtml from "sanitize-html";
import { OWN_PLAYERS } from "../../src/lethe/rules/copying.ts";
import { type Fields, isFields } from "./check.ts";
import { SYSTEM_ID } from "./project.ts";

/**
 * All that is kept of a private ledger entry: what the track and the forgotten traits are replayed from. A field that
 * is added to entries stays out until it is listed here.
 */
const KEPT_WHEN_PRIVATE = [
  "kind",
  "time",
  "order",
  "rerollCount",
  "cancelled",
  "promptId",
  "faces",
  "pushed",
  "placement",
  "trackSize",
  "carry",
  "oblivion",
  "traitId",
  // Exports from 0.1.0 have these names.
  "prompt",
  "size",
  "value",
  "trait",
];

/** A delver's part in the scenes of a campaign, and the ledgers of those whom a survivor replaced. */
const OLD_WORLD_FIELDS = ["actions", "casualAttempts", "volunteered", "replacedLedgers"];

/** These say who was given a character at one table. */
const OLD_WORLD_FLAGS = ["madeFor", "editedByPlayer"];

const keepFields = (data: Fields, isKept: (key: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(data).filter(([key, value]) => isKept(key, value)));

const isPrivate = (entry: unknown): entry is Fields => isFields(entry) && [entry.audience ?? []].flat().length > 0;

function withoutWords(entry: Fields): Fields {
  return {
    ...keepFields(entry, (key) => KEPT_WHEN_PRIVATE.includes(key)),
    audience: [OWN_PLAYERS],
    // A placement has one place for each threat, so their number is kept.
    ...(Array.isArray(entry.threats) && { threats: entry.threats.map(() => "") }),
    // An unconfirmed action has cost nothing, and nobody could finish it without its words.
    ...(!entry.order && { cancelled: true }),
  };
}

/** Gives the ids in every place that is known to name users. */
function userIdsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(userIdsIn);
  if (!isFields(value)) return [];
  const owners = isFields(value.ownership) ? Object.keys(value.ownership) : [];
  const ids = [owners, value.audience, value.lastModifiedBy].flat();
  return [
    ...ids.filter((id) => typeof id === "string" && /^\w{16}$/.test(id)),
    ...Object.values(value).flatMap(userIdsIn),
  ];
}

/** Drops these ids wherever they are a key or a value, as they can be in a module's flags. */
function withoutIds(data: Fields, ids: ReadonlySet<unknown>): Fields {
  const clean = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((entry) => !ids.has(entry)).map(clean);
    return isFields(value) ? withoutIds(value, ids) : value;
  };
  const kept = keepFields(data, (key, value) => !ids.has(key) && !ids.has(value));
  return Object.fromEntries(Object.entries(kept).map(([key, value]) => [key, clean(value)]));
}

function withoutOldFlags({ flags }: Fields): Fields {
  if (!isFields(flags) || !isFields(flags[SYSTEM_ID])) return {};
  const own = keepFields(flags[SYSTEM_ID], (key) => !OLD_WORLD_FLAGS.includes(key));
  const others = keepFields(flags, (key) => key !== SYSTEM_ID);
  return { flags: Object.keys(own).length > 0 ? { ...others, [SYSTEM_ID]: own } : others };
}

export function withoutPrivateData(exported: Fields): { actor: Fields; privateEntries: number } {
  if (!isFields(exported.system)) return { actor: exported, privateEntries: 0 };
  const system = keepFields(exported.system, (key) => !OLD_WORLD_FIELDS.includes(key));
  const entries = isFields(system.ledger) ? Object.entries(system.ledger) : [];
  if (entries.length > 0) {
    system.ledger = Object.fromEntries(
      entries.map(([id, entry]) => [id, isPrivate(entry) ? withoutWords(entry) : entry]),
    );
  }
  return {
    actor: withoutIds({ ...exported, system, ...withoutOldFlags(exported) }, new Set(userIdsIn(exported))),
    privateEntries: entries.filter(([, entry]) => isPrivate(entry)).length,
  };
}

function isUnrevealed({ tag, attribs }: sanitizeHtml.IFrame): boolean {
  const classes = (attribs.class ?? "").split(/\s+/);
  return tag === "section" && classes.includes("secret") && !classes.includes("revealed");
}

/** Cuts the secret sections that have not been revealed out of HTML, and counts them. */
export function withoutSecrets(html: string): { html: string; secrets: number } {
  let secrets = 0;
  const rest = sanitizeHtml(html, {
    // Foundry cleans the HTML when it is stored and shown, so only the secrets are taken out here.
    allowedTags: false,
    allowedAttributes: false,
    allowVulnerableTags: true,
    parseStyleAttributes: false,
    allowedSchemesAppliedToAttributes: [],
    exclusiveFilter(frame): boolean {
      if (isUnrevealed(frame)) secrets += 1;
      return isUnrevealed(frame);
    },
  });
  return { html: secrets > 0 ? rest : html, secrets };
}
