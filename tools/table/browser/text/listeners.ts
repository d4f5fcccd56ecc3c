/** Links and inline rolls work wherever they are drawn, because the page listens for them. */
import { dragLink, followLink } from "./content-links.ts";
import { rollInline } from "./inline-rolls.ts";

function closest(event: Event, selector: string): HTMLElement | null {
  // A detached window has its own classes of nodes, so `instanceof` would not know them.
  return (event.target as Partial<Element>).closest?.<HTMLElement>(selector) ?? null;
}

export function listenForLinks(body: HTMLElement): void {
  body.addEventListener("click", (event) => {
    const [link, roll] = [closest(event, "a[data-link]"), closest(event, "a.inline-roll:not(.inline-result)")];
    if (link ?? roll) event.preventDefault();
    if (link) followLink(link).catch(reportError);
    else if (roll) rollInline(roll).catch(reportError);
  });
  body.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) dragLink(event, link);
  });
}
