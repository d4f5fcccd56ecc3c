import { ActionDispatcher } from "../applications/action-dispatcher.ts";
import { patch } from "../applications/patch.ts";
import { renderTemplate } from "../applications/templates.ts";
import { EVERYTHING } from "../data/changes.ts";
import type { GameId } from "../game-id.ts";
import { cardOf } from "./card-model.ts";

type Message = ChatMessage.Implementation;

export interface HiddenCardView {
  gameId: GameId | null;
}

interface RenderedCard {
  /** The view that was last drawn, as JSON. */
  lastView: string;
  /** What that view was read from. */
  dependencies: string[];
  /** One card can be in the log, a notification and pop-outs at once. */
  elements: WeakRef<HTMLElement>[];
}

const renderedCards = new Map<Message, RenderedCard>();

/** If the log is scrolled to its end, it stays there when a card grows. */
function patchInLog(element: HTMLElement, html: string): void {
  let log = element.parentElement;
  while (log && log.scrollTop === 0) log = log.parentElement;
  const isAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 20;
  patch(element, element.ownerDocument.createRange().createContextualFragment(html));
  // Reading the height now would lay the page out, ahead of the windows that show the same change.
  if (isAtEnd) element.ownerDocument.defaultView?.requestAnimationFrame(() => log?.scrollTo({ top: log.scrollHeight }));
}

async function refreshCard(message: Message, rendered: RenderedCard, { force = false } = {}): Promise<void> {
  const card = cardOf(message);
  if (!card?.template) return;
  const hiddenView: HiddenCardView = { gameId: card.gameId };
  const [template, view] = message.isContentVisible ? [card.template, card.view()] : ["hidden-card", hiddenView];
  rendered.dependencies = card.dependencies();
  const json = JSON.stringify(view);
  if (json === rendered.lastView && !force) return;
  rendered.lastView = json;
  const html = await renderTemplate(template, view);
  // A newer view may have been drawn while its rich text was being enriched.
  if (rendered.lastView !== json) return;
  for (const reference of rendered.elements) {
    const element = reference.deref();
    if (element) patchInLog(element, html);
  }
}

/** Fills the `.message-content` of a message that Foundry is drawing. */
export async function renderCard(message: Message, element: HTMLElement): Promise<void> {
  const rendered = renderedCards.get(message) ?? { lastView: "", dependencies: [], elements: [] };
  renderedCards.set(message, rendered);
  element.replaceChildren();
  rendered.elements.push(new WeakRef(element));

  // The chat log's own actions do not reach a pop-out, so each copy of a card listens for itself.
  const dispatcher = new ActionDispatcher(() => cardOf(message)?.actions() ?? {});
  dispatcher.listen(element);
  dispatcher.listenForClicks(element);
  await refreshCard(message, rendered, { force: true });
}

export function untrackCard(message: Message): void {
  renderedCards.delete(message);
}

/** Foundry redraws a card only when its message changes, but ours also show what actors hold. */
export function refreshCards(changedKeys: ReadonlySet<string>): void {
  for (const [message, rendered] of renderedCards) {
    const isAffected = rendered.dependencies.some((key) => changedKeys.has(key));
    if (isAffected || changedKeys.has(EVERYTHING)) void refreshCard(message, rendered);
  }
}
