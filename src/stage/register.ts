import { changeListeners, reportChange } from "../foundry/data/changes.ts";
import { registerSettings } from "../foundry/data/settings.ts";
import { watchScenes } from "./backdrops.ts";
import { updateBar } from "./bar.ts";
import { offerDiceColours } from "./dice-colours.ts";
import { registerHotbar } from "./hotbar/hotbar.ts";
import { translateLinks } from "./links.ts";
import { listenForPause } from "./pause.ts";
import { watchSessionZero } from "./session-zero/watch.ts";
import { finishStepChanges, watchSteps } from "./steps.ts";
import { watchTokens } from "./tokens.ts";
import { registerWelcome, startWelcome } from "./welcome/register.ts";

/** Must be called in the `init` hook. */
export function registerStage(): void {
  registerSettings({
    barFolded: { default: false, config: false, scope: "client" },
    sessionZero: { default: {}, config: false },
  });
  Hooks.on("updateUser", () => reportChange("users"));
  watchScenes();
  watchSteps();
  watchTokens();
  registerHotbar();
  registerWelcome();
  CONFIG.Combat.initiative.decimals = 0;
  Hooks.once("diceSoNiceReady", offerDiceColours);
}

/** Must be called once Foundry's interface is on the page. */
export function startStage(): void {
  listenForPause();
  translateLinks();
  changeListeners.add(() => void updateBar());
  void updateBar();
  finishStepChanges();
  watchSessionZero();
  if (game.user.isGM) startWelcome();
}
