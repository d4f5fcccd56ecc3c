import { localize } from "../../foundry/i18n.ts";
import { landsInPart } from "../rules/threats.ts";

const FATES = ["Fate.0", "Fate.1", "Fate.2", "Fate.3", "Fate.4", "Fate.5", "Fate.6"] as const;

export interface ThreatView {
  text: string;
  /** The face of the die on it, or 0. */
  face: number;
  /** How the threat turns out. */
  fate: string;
  /** Blank unless it lands in part, and somebody has prepared how. */
  inPart: string;
}

export const threatView = (text: string, face = 0, inPart = ""): ThreatView => ({
  text,
  face,
  fate: localize(FATES[face] ?? "Fate.0"),
  inPart: landsInPart(face) ? inPart : "",
});
