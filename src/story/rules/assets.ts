import { oneOf } from "../../rules/input.ts";
import { inSortOrder } from "../../rules/records.ts";

/** An asset is known only to the GM until the party gains it. */
export const ASSET_STATES = ["prepared", "held", "spent"] as const;

export type AssetState = (typeof ASSET_STATES)[number];

/** Something that the party as a whole gains and spends, such as a head start or a promise. */
export interface Asset {
  name: string;
  /** What it is good for. */
  note: string;
  sort: number;
  state: AssetState;
  /** The ids of the scenes or situations in which it was gained and spent. Blank if that was before the first. */
  gainedIn: string;
  spentIn: string;
  /** Its name at each of those times. */
  gainedAs: string;
  spentAs: string;
}

export function listAssets(assets: Readonly<Record<string, Asset>>): (Asset & { id: string })[] {
  return inSortOrder(assets).map((asset) => ({ ...asset, state: oneOf(ASSET_STATES, asset.state) ?? "prepared" }));
}

export type AssetEvent = "assetGained" | "assetSpent" | "assetUngained" | "assetUnspent";

/** Gives what a change of state means and what it stores, or null if it changes nothing. A step back is an undoing. */
export function changeOfState(
  { state: from, name }: Asset,
  to: AssetState,
  stepId: string,
): { event: AssetEvent; changes: Partial<Asset> } | null {
  if (from === "prepared" && to === "held")
    return { event: "assetGained", changes: { state: to, gainedIn: stepId, gainedAs: name } };
  if (from === "held" && to === "spent")
    return { event: "assetSpent", changes: { state: to, spentIn: stepId, spentAs: name } };
  if (from === "held" && to === "prepared") return { event: "assetUngained", changes: { state: to } };
  if (from === "spent" && to === "held") return { event: "assetUnspent", changes: { state: to } };
  return null;
}

/** Gives what was gained and then what was spent in one scene or situation. */
export function assetEventsIn(
  assets: Readonly<Record<string, Asset>>,
  stepId: string,
): { event: "assetGained" | "assetSpent"; id: string; name: string }[] {
  const all = listAssets(assets);
  const gained = all.filter(({ state, gainedIn }) => state !== "prepared" && gainedIn === stepId);
  const spent = all.filter(({ state, spentIn }) => state === "spent" && spentIn === stepId);
  return [
    ...gained.map(({ id, name, gainedAs }) => ({ event: "assetGained" as const, id, name: gainedAs || name })),
    ...spent.map(({ id, name, spentAs }) => ({ event: "assetSpent" as const, id, name: spentAs || name })),
  ];
}

const simplified = (text: string): string => text.normalize().toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ");

/** Whether a text has an asset's name, in any letter case. */
export const isNamedIn = (text: string, name: string): boolean => simplified(text).includes(simplified(name));
