// Foundry's chat log tells screen readers nothing by itself, so new cards are announced in a region of our own.

/** Long enough for a screen reader to take a line. Words that are taken back must not linger on the page. */
const LINE_MS = 5000;

let region: HTMLElement | undefined;

/** Screen readers notice only changes to a region that was already on the page. */
export function createLiveRegion(sidebar: HTMLElement): void {
  const page = sidebar.ownerDocument;
  region = Object.assign(page.createElement("div"), { className: "ol-live-region", ariaLive: "polite" });
  page.body.append(region);
}

export function announceToScreenReaders(line: string): void {
  if (!region) return;
  const paragraph = region.ownerDocument.createElement("p");
  paragraph.textContent = line;
  region.append(paragraph);
  setTimeout(() => paragraph.remove(), LINE_MS);
}
