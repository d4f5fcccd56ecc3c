/**
 * Gives the portraits from which the next is drawn: those that the fewest actors have and, among them, those that have
 * been drawn least often. So a batch of new actors all differ, and the die shows every free portrait before it repeats.
 */
export function portraitsToDraw(all: readonly string[], inUse: readonly string[], drawn: readonly string[]): string[] {
  return leastListed(leastListed(all, inUse), drawn);
}

function leastListed(portraits: readonly string[], list: readonly string[]): string[] {
  const counts = portraits.map((portrait) => list.filter((other) => other === portrait).length);
  const least = Math.min(...counts);
  return portraits.filter((_portrait, index) => counts[index] === least);
}
