/** Cleans the HTML in what is written. Like Foundry, it touches a system's data only where `htmlFields` says so. */
import sanitizeHTML from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/allowed-html.ts";
import { asData, asList, asText, isData, type Data } from "../shared/objects.ts";
import { embeddedIn, type Manifest } from "../shared/protocol.ts";

const RULES = { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES, allowedSchemes: ALLOWED_SCHEMES };

const CORE_FIELDS: Record<string, string[]> = {
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** `*` stands for every key or index. In an update, a key may be marked as replaced whole. */
function cleanAt(value: unknown, path: string[]): unknown {
  const [step, ...rest] = path;
  if (step === undefined) return typeof value === "string" ? sanitizeHTML(value, RULES) : value;
  if (Array.isArray(value)) return step === "*" ? value.map((each) => cleanAt(each, rest)) : value;
  if (!isData(value)) return value;
  const keys = Object.keys(value).filter((key) => ["*", key.replace(/^==/, "")].includes(step));
  for (const key of keys) value[key] = cleanAt(value[key], rest);
  return value;
}

/** Changes `data` in place. It is a whole document, or an update to the one that is `stored`. */
export function sanitize(manifest: Manifest, kind: string, data: Data, stored: Data = {}): void {
  const type = asText(data["==type"] ?? data.type ?? stored.type);
  const declared = [asData(manifest.documentTypes?.[kind]?.[type]).htmlFields ?? []].flat();
  const paths = [...(CORE_FIELDS[kind] ?? []), ...declared.map((path) => `system.${asText(path)}`)];
  for (const path of paths) cleanAt(data, path.split("."));

  for (const [inner, field] of embeddedIn(kind)) {
    for (const child of asList(data[`==${field}`] ?? data[field])) sanitize(manifest, inner, child);
  }
}
