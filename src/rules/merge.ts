/**
 * Joins two users' edits of one text, given as paragraphs. What they added is put in, and what they deleted or reworded
 * is taken out. If both users reworded a paragraph, both versions stay.
 */
export function mergeParagraphs(base: readonly string[], theirs: readonly string[], mine: readonly string[]): string[] {
  const [inBase, inTheirs, inMine] = [new Set(base), new Set(theirs), new Set(mine)];
  const addedFirst: string[] = [];
  const addedAfter = new Map<string, string[]>();
  let added = addedFirst;
  for (const paragraph of theirs) {
    if (!inMine.has(paragraph)) {
      if (!inBase.has(paragraph)) added.push(paragraph);
    } else {
      added = addedAfter.get(paragraph) ?? [];
      addedAfter.set(paragraph, added);
    }
  }
  const rest = mine.flatMap((paragraph) => {
    const isDeleted = inBase.has(paragraph) && !inTheirs.has(paragraph);
    const following = addedAfter.get(paragraph) ?? [];
    addedAfter.delete(paragraph);
    return isDeleted ? [] : [paragraph, ...following];
  });
  return [...addedFirst, ...rest];
}
