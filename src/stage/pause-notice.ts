import type { Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin, singlePart } from "../foundry/applications/live-application.ts";
import { announceToScreenReaders } from "../foundry/applications/live-region.ts";
import { focusNextStep } from "../foundry/applications/patch.ts";
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { stageGames } from "../story/stage-game.ts";
import { barGame } from "./bar-game.ts";
import { mayResume, resume } from "./pause.ts";

export interface PauseView {
  gameId: GameId | undefined;
  canResume: boolean;
}

/** It is the same on every screen, that of whoever paused included, and stands in front of every window. */
class PauseNotice extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<PauseView> {
  static override DEFAULT_OPTIONS = { id: "ol-pause", window: { frame: false, positioned: false } };

  static override PARTS = singlePart("stage/pause");

  protected override view(): PauseView {
    return { gameId: (barGame() ?? stageGames[0])?.id, canResume: mayResume(game.user) };
  }

  protected override actions(): Actions {
    return { resume };
  }
}

const notice = new PauseNotice();

export async function showPauseNotice(isPaused: boolean): Promise<void> {
  announceToScreenReaders(localize(isPaused ? "Pause.title" : "Pause.over"));
  await (isPaused ? notice.render({ force: true }) : notice.close({ animate: false }));
  // Resume is then one Tab away. It does not get the focus itself, since a key that was already on its way would press it.
  const isTyping =
    isPaused && notice.element.ownerDocument.activeElement?.matches("input, textarea, [contenteditable]");
  if (isPaused && !isTyping) focusNextStep(notice.element);
}
