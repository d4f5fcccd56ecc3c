import { registerTour, type TourDefinition } from "../../foundry/applications/tour.ts";
import { games } from "../../story/game.ts";
import { tourBar } from "../register.ts";

const BAR_STEPS: TourDefinition["steps"] = [
  { text: "Tour.bar.scene", selector: ".ol-bar-head" },
  { text: "Tour.bar.characters", selector: ":is(.ol-bar-party, .ol-bar-waiting)" },
  { text: "Tour.bar.pause", selector: '[data-action="pause"]' },
];

/** Each game's tour goes on from its own window to the bar. */
export function registerTours(): void {
  for (const definition of games) {
    const { tour } = definition;
    registerTour(definition.id, {
      steps: [...tour.steps, ...BAR_STEPS],
      // The bar comes first, so that the window opens below it.
      open: () => tourBar(definition).then(() => tour.open()),
      close() {
        tour.close?.();
        void tourBar(undefined);
      },
    });
  }
}
