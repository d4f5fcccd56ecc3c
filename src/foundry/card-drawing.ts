import { cardOf } from "./card.ts";
import { EVERYTHING } from "./changes.ts";
import { listen } from "./controls.ts";
import { patch } from "./patch.ts";
import { render } from "./templates.ts";

type Message = ChatMessage.Implementation;

interface Drawn {
  shown: string;
  /** One card can stand in the log, a notification and pop-outs at once. */
  places: WeakRef<HTMLElement>[];
}

const drawn = new Map<Message, Drawn>();

/** A log that is scrolled to its end stays there when a card grows. */
function patchInLog(place: HTMLElement, html: string): void {
  let log = place.parentElement;
  while (log && log.scrollTop === 0) log = log.parentElement;
  const isAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 20;
  patch(place, place.ownerDocument.createRange().createContextualFragment(html));
  if (isAtEnd) log?.scrollTo({ top: log.scrollHeight });
}

async function paint(message: Message, state: Drawn, isNewPlace = false): Promise<void> {
  const card = cardOf(message);
  if (!card?.template) return;
  const [name, view] = message.isContentVisible
    ? [card.template, card.view()]
    : ["hidden-card", { type: message.type }];
  const shown = JSON.stringify(view);
  if (shown === state.shown && !isNewPlace) return;
  state.shown = shown;
  const html = await render(name, view);
  if (state.shown !== shown) return;
  for (const reference of state.places) {
    const place = reference.deref();
    if (place) patchInLog(place, html);
  }
}

export async function drawCard(message: Message, place: HTMLElement): Promise<void> {
  const state = drawn.get(message) ?? { shown: "", places: [] };
  drawn.set(message, state);
  place.replaceChildren();
  state.places.push(new WeakRef(place));
  listen(place, () => cardOf(message)?.controls() ?? {});
  await paint(message, state, true);
}

export const forgetCard = (message: Message): boolean => drawn.delete(message);

/** Foundry redraws a card only when its message changes, and ours also show what actors hold. */
export function redrawCards(subjects: ReadonlySet<string>): void {
  for (const [message, state] of drawn) {
    const own = cardOf(message)?.subjects() ?? [];
    if (subjects.has(EVERYTHING) || own.some((subject) => subjects.has(subject))) void paint(message, state);
  }
}
