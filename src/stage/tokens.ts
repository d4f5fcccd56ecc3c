// Foundry redraws a token when its actor is updated. Our marks and bars also change with a scene, a setting or the
// end of a dice animation.
import { changeListeners } from "../foundry/data/changes.ts";
import { gameOfCharacter } from "../story/game.ts";

type CanvasToken = foundry.canvas.placeables.Token.Implementation;

/** The tokens on the canvas, each with what it last showed. */
const shown = new Map<CanvasToken, string>();

function marksAndBar({ actor }: CanvasToken): string {
  if (!actor) return "";
  const definition = gameOfCharacter(actor.type);
  const bar = definition?.tokenBar;
  return JSON.stringify([definition?.tokenMarks(actor), bar && foundry.utils.getProperty(actor.system, bar)]);
}

function redrawChanged(): void {
  for (const [token, before] of shown) {
    const now = marksAndBar(token);
    if (now === before) continue;
    shown.set(token, now);
    token.renderFlags.set({ redrawEffects: true, refreshBars: true });
    // The combat tracker shows the same marks.
    if (token.inCombat) void ui.combat.render();
  }
}

export function watchTokens(): void {
  Hooks.on("drawToken", (token) => void shown.set(token, marksAndBar(token)));
  Hooks.on("destroyToken", (token) => void shown.delete(token));
  changeListeners.add(redrawChanged);
}
