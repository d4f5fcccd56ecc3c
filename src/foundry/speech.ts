let region: HTMLElement | undefined;

/** Says a line to screen readers. Foundry's chat log announces nothing by itself. */
export function speak(line: string): void {
  if (!region) return;
  const paragraph = region.ownerDocument.createElement("p");
  paragraph.textContent = line;
  region.append(paragraph);
  if (region.childElementCount > 3) region.firstElementChild?.remove();
}

/** A live region must be on the page before it has anything to say. */
export function prepareSpeech(sidebar: HTMLElement): void {
  const page = sidebar.ownerDocument;
  region = Object.assign(page.createElement("div"), { className: "ol-speech", ariaLive: "polite" });
  page.body.append(region);
}
