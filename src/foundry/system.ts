export const SYSTEM = "oubliettes-lethe";

/** The two looks. A window or card wears one as a class. */
export type Look = "oubliettes" | "lethe";

export const asset = (path: string): string => `systems/${SYSTEM}/${path}`;

export const icon = (name: string): string => asset(`icons/${name}.svg`);

export async function packed<T>(pack: string, id?: string): Promise<T | undefined> {
  const collection = game.packs.get(`${SYSTEM}.${pack}`);
  // The manifest fixes each pack's document type, which the types cannot see.
  return ((id ? await collection?.getDocument(id) : (await collection?.getDocuments())?.[0]) ?? undefined) as
    T | undefined;
}
