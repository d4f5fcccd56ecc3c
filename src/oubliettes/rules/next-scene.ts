/**
 * Gives the scene to offer next: the first prepared one that the text of the last outcome links to, or else the first
 * of all. A link ends in the scene's id whether its uuid is whole or relative.
 */
export function sceneToOffer<T extends { id: string | null }>(prepared: readonly T[], outcome: string): T | undefined {
  const linked = [...outcome.matchAll(/\.(\w+)\]/g)].flatMap(
    ([, id]) => prepared.find((scene) => scene.id === id) ?? [],
  );
  return linked[0] ?? prepared[0];
}
