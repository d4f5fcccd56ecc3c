import { changeListeners, reportChange } from "../foundry/data/changes.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { registerSettings } from "../foundry/data/settings.ts";
import type { Game } from "../story/game.ts";
import { watchBackdrops } from "./backdrops.ts";
import { barGame } from "./bar-game.ts";
import { showBar } from "./bar.ts";
import { offerDiceColours } from "./dice-colours.ts";
import { registerHotbar } from "./hotbar/hotbar.ts";
import { listenForPause } from "./pause.ts";
import { watchTokens } from "./tokens.ts";

/** The game that the bar shows now. */
let shownGame: Game | undefined;

/** The game that a tour is explaining. Its bar is shown even in an empty world. */
let touredGame: Game | undefined;

/** Once the bar is up, it follows changes by itself. */
function updateBar(): Promise<void> {
  return enqueue("bar", async () => {
    const wanted = touredGame ?? barGame();
    // A macro or a module that closes every application closes the bar too, so it is looked for.
    if (wanted === shownGame && !!wanted === foundry.applications.instances.has("ol-bar")) return;
    await showBar(wanted);
    shownGame = wanted;
  });
}

export function tourBar(definition: Game | undefined): Promise<void> {
  touredGame = definition;
  return updateBar();
}

/** Must be called in the `init` hook. */
export function registerStage(): void {
  registerSettings({ barFolded: { default: false, config: false, scope: "client" } });
  Hooks.on("updateUser", () => reportChange("users"));
  watchBackdrops();
  watchTokens();
  registerHotbar();
  CONFIG.Combat.initiative.decimals = 0;
  Hooks.once("diceSoNiceReady", offerDiceColours);
}

/** Must be called once Foundry's interface is on the page. */
export function startStage(): void {
  listenForPause();
  changeListeners.add(() => void updateBar());
  void updateBar();
}
