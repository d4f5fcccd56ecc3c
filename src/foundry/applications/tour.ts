import type { LanguageKey } from "../../rules/language.ts";
import type { GameId } from "../game-id.ts";
import { fullKey } from "../i18n.ts";
import { SYSTEM } from "../system.ts";

/** The key of a group in `lang/` that holds a step's `title` and `content`. */
type StepKey<Key = LanguageKey> = Key extends `${infer Step}.content` ? Step : never;

/** A tour of one window. */
export interface TourDefinition {
  /** Each selector is looked for inside the game's windows. */
  steps: { text: StepKey; selector: string }[];
  /** Opens the window. It is called before every step, in case the user has closed it. */
  open(): Promise<unknown>;
  /** Takes away whatever was opened only for the tour. It is called however the tour ends. */
  close(): unknown;
}

export function registerTour(gameId: GameId, definition: TourDefinition): void {
  class WindowTour extends foundry.nue.Tour {
    protected override async _preStep(): Promise<void> {
      await super._preStep();
      await definition.open();
    }

    /** Foundry searches only its main page. This also searches detached windows, newest first. */
    protected override _getTargetElement(selector: string): Element | null {
      const windows = [...foundry.applications.instances.values()].filter(({ rendered }) => rendered).reverse();
      return windows.map(({ element }) => element.querySelector(selector)).find(Boolean) ?? null;
    }

    override async progress(stepIndex: number): Promise<void> {
      await super.progress(stepIndex);
      if (!this.currentStep) definition.close();
    }

    override exit(): void {
      super.exit();
      definition.close();
    }
  }
  const tour = new WindowTour({
    namespace: SYSTEM,
    id: gameId,
    title: fullKey(`Tour.${gameId}.title`),
    description: fullKey(`Tour.${gameId}.description`),
    display: true,
    restricted: true,
    canBeResumed: false,
    steps: definition.steps.map(({ text, selector }) => ({
      id: text,
      title: fullKey(`${text}.title`),
      content: fullKey(`${text}.content`),
      selector: `.ol-${gameId} ${selector}`,
    })),
  });
  game.tours.register(SYSTEM, gameId, tour);
}

export async function startTour(gameId: GameId): Promise<void> {
  const tour = game.tours.get(`${SYSTEM}.${gameId}`);
  // Only one tour runs at a time, and in a new world Foundry may have started its own.
  foundry.nue.Tour.activeTour?.exit();
  await tour?.reset();
  await tour?.start();
}
