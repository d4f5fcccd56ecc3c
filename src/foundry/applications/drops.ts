// What every place that takes a drop does with an active effect or a folder.
import { Refusal, refuse } from "../../rules/refusal.ts";
import { inUserLanguage } from "../data/translation.ts";
import { runAndNotify } from "../refusals.ts";
import type { DragData } from "./actions.ts";

/** A folder in a compendium lists index entries and not documents. Both have these fields. */
interface FolderEntry {
  uuid: string;
  name: string;
  sort?: number;
}

/** After one of these, trying the rest of a folder would only fail again, and slowly. */
const CONNECTION_FAILURES: readonly Refusal["key"][] = ["noAnswer", "writeFailed"];

// Foundry types drag data as any JSON. The callers check the parts that they use.
export const dragDataOf = (event: DragEvent): DragData =>
  foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as DragData;

export const droppedDocument = async ({ uuid }: DragData): Promise<unknown> =>
  uuid ? inUserLanguage<unknown>(await fromUuid(uuid)) : null;

/** The games have no use for effects, and no sheet of ours would show one. */
export const refuseEffect = ({ name }: { name: string }): never => refuse("noEffects", { name });

export const isFolder = (found: unknown): found is Folder.Implementation =>
  found instanceof CONFIG.Folder.documentClass;

/** Gives the actors or items in a folder and its subfolders. */
function contentsOf(folder: Folder.Implementation): DragData[] {
  const { type } = folder;
  if (type !== "Actor" && type !== "Item") return [];
  return [folder, ...folder.getSubfolders(true)].flatMap(({ contents }: { contents: FolderEntry[] }) =>
    contents
      .toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name))
      .map(({ uuid }) => ({ type, uuid })),
  );
}

/** Drops a folder's contents one by one. One that is refused does not stop the others, and each cause is told once. */
export async function dropFolder(folder: Folder.Implementation, drop: (entry: DragData) => unknown): Promise<void> {
  const contents = contentsOf(folder);
  if (!contents.length) refuse("emptyFolder", { name: folder.name });
  const toldCauses = new Set<Refusal["key"]>();
  for (const entry of contents) {
    await runAndNotify(async () => {
      try {
        await drop(entry);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (toldCauses.has(error.key)) return;
        toldCauses.add(error.key);
        throw error;
      }
    });
    if (CONNECTION_FAILURES.some((key) => toldCauses.has(key))) return;
  }
}

/** Calls `drop` for what was dropped, or for each document in a dropped folder. */
export async function dropEach(dropped: DragData, drop: (entry: DragData) => unknown): Promise<unknown> {
  if (dropped.type !== "ActiveEffect" && dropped.type !== "Folder") return drop(dropped);
  const found = await droppedDocument(dropped);
  if (isFolder(found)) return dropFolder(found, drop);
  return found instanceof CONFIG.ActiveEffect.documentClass && refuseEffect(found);
}
