// What a window with a frame needs, and the bar does not. It is fetched when the first one opens.
import { systemPath } from "../system.ts";
import { mainPage } from "./placement.ts";

export { listenToEditors, saveRemovedEditors } from "../rich-text/editors.ts";
export { placeWindow, returnRoom } from "./placement.ts";

let loadingStyles: Promise<unknown> | undefined;

/** Resolves once the windows' stylesheet has loaded, or has failed to. Foundry copies it to a detached window. */
export function loadWindowStyles(): Promise<unknown> {
  const page = mainPage();
  return (loadingStyles ??= new Promise((settle) => {
    // The query keeps a browser from using the stylesheet of an earlier release.
    const href = foundry.utils.getRoute(`${systemPath("windows.css")}?v=${game.system.version}`);
    page.head.append(
      Object.assign(page.createElement("link"), { rel: "stylesheet", href, onload: settle, onerror: settle }),
    );
  }));
}
