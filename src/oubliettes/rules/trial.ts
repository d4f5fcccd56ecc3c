export const MODES = ["plain", "good", "bad"] as const;

export type Mode = (typeof MODES)[number];

/** What happens when a bonus and a flaw both apply. */
export type Clash = "cancel" | "bad" | "good";

const TARGET = 4;

export const FORMULA: Readonly<Record<Mode, string>> = { plain: "1d6", good: "2d6kh", bad: "2d6kl" };

export const CHANCE: Readonly<Record<Mode, number>> = { plain: 1 / 2, good: 3 / 4, bad: 1 / 4 };

export const diceFor = (mode: Mode): number => (mode === "plain" ? 1 : 2);

/** Bonuses and flaws do not stack, so it only matters whether there is any of each. */
export function trialMode(helped: boolean, hindered: boolean, clash: Clash): Mode {
  if (helped && hindered) return clash === "cancel" ? "plain" : clash;
  if (helped) return "good";
  return hindered ? "bad" : "plain";
}

export const faceSucceeds = (face: number): boolean => face >= TARGET;

export function trialSucceeds(mode: Mode, faces: readonly number[]): boolean {
  return mode === "bad" ? faces.length > 0 && faces.every(faceSucceeds) : faces.some(faceSucceeds);
}
