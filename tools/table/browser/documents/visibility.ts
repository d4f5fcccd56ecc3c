/** Who may see a message: roll modes on 13, message modes on 14. */
import { asText, type Data } from "../../shared/objects.ts";
import { game, requireGeneration } from "../state.ts";

const LABELS = ["Public", "Private to GMs", "Blind to GMs", "Only me", "In character"];
const NAMES = {
  13: { setting: "rollMode", modes: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { setting: "messageMode", modes: ["public", "gm", "blind", "self", "ic"] },
};

/** This generation's core setting, and its modes with their labels. */
export function visibilityModes(): { setting: string; choices: [string, string][] } {
  const { setting, modes } = NAMES[game.release.generation];
  return { setting, choices: modes.map((mode, index) => [mode, LABELS[index] ?? mode]) };
}

/** Changes `data` and gives it back. Without a mode, the user's own is applied. */
export function applyMode(data: Data, given?: unknown): Data {
  const { setting, modes } = NAMES[game.release.generation];
  const mode = asText(given ?? game.settings.get("core", setting));
  if (!modes.includes(mode)) throw new Error(`"${mode}" is not a mode on Foundry ${game.release.generation}.`);
  const named = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (mode.startsWith("self")) data.whisper = [game.userId];
  else if (!/^(gm|blind)/.test(mode)) data.whisper = [];
  else if (!named) data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  return Object.assign(data, { blind: mode.startsWith("blind") });
}

/** Applies the mode in an operation's options. */
export function applyVisibility(data: Data, { rollMode, messageMode }: Data): Data {
  if (rollMode) requireGeneration(13, "The rollMode option");
  if (messageMode) requireGeneration(14, "The messageMode option");
  return applyMode(data, rollMode === "roll" ? undefined : (rollMode ?? messageMode));
}
