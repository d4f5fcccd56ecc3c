/** Foundry 14 keeps a Scene's picture in a Level, and moves it there when it loads a Scene that 13 stored. */
import { asData, asList, type Data } from "../shared/objects.ts";
import { DEFAULT_LEVEL_ID } from "../shared/protocol.ts";

function withLevel(scene: Data): Data {
  if (asList(scene.levels).length > 0) return scene;
  const { background, backgroundColor: color, fog, ...rest } = scene;
  const level = { _id: DEFAULT_LEVEL_ID, name: scene.name, background: { src: asData(background).src, color } };
  return { ...rest, levels: [level], fog: { mode: asData(fog).exploration === false ? 0 : 1 } };
}

/** Gives a stored document as 14 reads it. The one given is not changed. */
export function migrateTo14(kind: string, document: Data): Data {
  if (kind === "Adventure") return { ...document, scenes: asList(document.scenes).map(withLevel) };
  return kind === "Scene" ? withLevel(document) : document;
}
