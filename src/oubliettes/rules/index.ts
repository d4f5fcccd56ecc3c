// The rules offered to macros.
export { campaignFails } from "./campaign.ts";
export { sceneOdds, sceneResult } from "./outcome.ts";
export { trialSucceeds } from "./trial.ts";
