// Where a window opens, across the screen. All measures are in pixels.

export interface Span {
  left: number;
  width: number;
}

/** Our sheets still read well at this width. */
export const MIN_WINDOW_WIDTH = 380;

const GAP = 8;

/** How far a window that must cover others is set off from the last. */
const CASCADE = 32;

export const rightOf = ({ left, width }: Span): number => left + width;

/** Gives the stretches of the area that no window takes. */
export function freeSpans(area: Span, taken: readonly Span[]): Span[] {
  const free: Span[] = [];
  let left = area.left;
  for (const span of taken.toSorted((a, b) => a.left - b.left)) {
    free.push({ left, width: Math.min(span.left - GAP, rightOf(area)) - left });
    left = Math.max(left, rightOf(span) + GAP);
  }
  return [...free, { left, width: rightOf(area) - left }].filter(({ width }) => width > 0);
}

/**
 * Finds room for a window beside those that are open, and narrows it if it must. If one window is in the way and the
 * area could hold both, they share it, and `neighbour` is where that one goes.
 */
export function placeBeside(area: Span, taken: readonly Span[], width: number): Span & { neighbour?: Span } {
  const free = freeSpans(area, taken);
  const room = free.find((span) => span.width >= width) ?? free.toSorted((a, b) => b.width - a.width)[0];
  if (room && room.width >= Math.min(width, MIN_WINDOW_WIDTH))
    return { left: room.left, width: Math.min(width, room.width) };

  const [other] = taken;
  const shared = area.width - GAP;
  if (other && taken.length === 1 && shared >= 2 * MIN_WINDOW_WIDTH) {
    const fair = Math.floor((shared * width) / (width + other.width));
    const own = Math.min(width, Math.max(MIN_WINDOW_WIDTH, Math.min(fair, shared - MIN_WINDOW_WIDTH)));
    const neighbour = { left: area.left, width: Math.min(other.width, shared - own) };
    return { left: rightOf(neighbour) + GAP, width: own, neighbour };
  }
  // The window that was opened first is at the left, and is the one most likely to hold the traits.
  const narrowed = Math.min(width, Math.max(MIN_WINDOW_WIDTH, area.width / 2));
  return { left: Math.max(0, rightOf(area) - narrowed - CASCADE * Math.max(0, taken.length - 2)), width: narrowed };
}
