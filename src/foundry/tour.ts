import { SYSTEM, type Look } from "./system.ts";

/** A tour of one window, which `open` shows. Each step points at the element marked with its `data-tour`. */
export function registerTour(look: Look, steps: readonly string[], open: () => Promise<unknown>): void {
  class WindowTour extends foundry.nue.Tour {
    protected override async _preStep(): Promise<void> {
      await super._preStep();
      await open();
    }
  }
  const words = `OL.Tour.${look}`;
  const tour = new WindowTour({
    namespace: SYSTEM,
    id: look,
    title: `${words}.title`,
    description: `${words}.description`,
    display: true,
    restricted: true,
    canBeResumed: false,
    steps: steps.map((id) => ({
      id,
      title: `${words}.${id}.title`,
      content: `${words}.${id}.content`,
      selector: `.ol-${look} [data-tour="${id}"]`,
    })),
  });
  game.tours.register(SYSTEM, look, tour);
}

export async function startTour(look: string): Promise<void> {
  const tour = game.tours.get(`${SYSTEM}.${look}`);
  await tour?.reset();
  await tour?.start();
}
