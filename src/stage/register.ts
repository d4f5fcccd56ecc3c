import { addPartials } from "../foundry/applications/templates.ts";
import { changeListeners, reportChange } from "../foundry/data/changes.ts";
import { enqueue } from "../foundry/data/queue.ts";
import { registerSettings } from "../foundry/data/settings.ts";
import { stageGames, type StageGame } from "../story/stage-game.ts";
import { watchBackdrops } from "./backdrops.ts";
import { barGame } from "./bar-game.ts";
import { showBar } from "./bar.ts";
import { listenForPause } from "./pause.ts";

/** The game that the bar shows now. */
let shownGame: StageGame | undefined;

/** The game that a tour is explaining. Its bar is shown even in an empty world. */
let touredGame: StageGame | undefined;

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

export function tourBar(stageGame: StageGame | undefined): Promise<void> {
  touredGame = stageGame;
  return updateBar();
}

/** Must be called in the `init` hook. */
export function registerStage(games: readonly StageGame[]): void {
  stageGames.push(...games);
  addPartials("stage/parts", ["bar-button"]);
  registerSettings({ barFolded: { default: false, config: false, scope: "client" } });
  Hooks.on("updateUser", () => reportChange("users"));
  watchBackdrops();
}

/** Must be called once Foundry's interface is on the page. */
export function startStage(): void {
  listenForPause();
  changeListeners.add(() => void updateBar());
  void updateBar();
}
