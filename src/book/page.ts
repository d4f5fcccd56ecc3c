// Makes a whole HTML page that needs nothing else, and prints one.
import pageStyles from "../../styles/print/page.scss?inline";
import { renderTemplate } from "../foundry/applications/templates.ts";
import type { GameId } from "../foundry/game-id.ts";
import type { PageBody } from "./paper.ts";
import { withPictures, type Pictures } from "./pictures.ts";

/** Whatever a page holds, the browser runs no script in it and makes no request for it. */
const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

const GAME_STYLES = import.meta.glob<string>("../../styles/print/games/*.scss", {
  query: "?inline",
  import: "default",
  eager: true,
});

export async function renderPage(
  title: string,
  gameId: GameId,
  styles: string,
  makeBody: (pictures: Pictures) => Promise<PageBody>,
): Promise<string> {
  const [body, pictureStyles] = await withPictures(async (pictures) => {
    const { template, view } = await makeBody(pictures);
    return [await renderTemplate(template, view), pictures.styles];
  });
  const gameStyles = GAME_STYLES[`../../styles/print/games/${gameId}.scss`];
  const { escapeHTML } = foundry.utils;
  return [
    "<!doctype html>",
    `<html lang="${escapeHTML(game.i18n.lang)}">`,
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHTML(title)}</title>`,
    // Without an icon, a browser asks the server for one.
    '<link rel="icon" href="data:,">',
    `<style>${[pageStyles, styles, gameStyles, pictureStyles].join("\n")}</style>`,
    `<body>${body}</body>`,
    "</html>",
  ].join("\n");
}

const FRAME_CLASS = "ol-print-frame";

/** Prints from a frame, so that nothing of Foundry is on the paper. The dialog opens in the window that holds `origin`. */
export async function printPage(html: string, origin: HTMLElement): Promise<void> {
  const page = origin.ownerDocument;
  const frame = Object.assign(page.createElement("iframe"), { srcdoc: html });
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  // A frame that is not displayed would load no pictures.
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0; visibility: hidden";
  // The load event waits for the pictures, but not for the fonts.
  const loading = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  page.body.append(frame);
  await loading;
  const { contentWindow: frameWindow } = frame;
  await Promise.allSettled([...(frameWindow?.document.fonts ?? [])].map((font) => font.load()));
  // Not every browser says when a cancelled printing is over, so an earlier frame may still be there.
  page.querySelector(`.${FRAME_CLASS}`)?.remove();
  frame.className = FRAME_CLASS;
  frameWindow?.addEventListener("afterprint", () => setTimeout(() => frame.remove()));
  frameWindow?.print();
}
