// The pictures that a text can name: our icons and portraits, and the Scenes that serve as backdrops.
import iconList from "../../packs/icons.yml?raw";
import { namesOf } from "../foundry/data/own-names.ts";
import { pictureSceneData, scenePicture } from "../foundry/generations.ts";
import { iconPath } from "../foundry/system.ts";
import { derivedId } from "../rules/records.ts";
import { BACKDROP_PACK, worldScene } from "../story/models/backdrops.ts";
import { fold } from "./rules/labels.ts";

const ICON_NAMES: string[] = iconList.match(/(?<=^ {2})[a-z\d-]+(?=:)/gm) ?? [];

export function findPicture(name: string): string | undefined {
  const icon = fold(name).replaceAll(" ", "-");
  return ICON_NAMES.includes(icon) ? iconPath(icon) : undefined;
}

export const pictureName = (path: string): string => ICON_NAMES.find((name) => iconPath(name) === path) ?? path;

interface Backdrop {
  _id: string | null;
  uuid: string;
  name?: string;
  thumb?: string | null;
}

const indexedBackdrops = (): Backdrop[] => game.packs.get(BACKDROP_PACK)?.index.contents ?? [];

/** Each has its English name, which finds it in every world. */
export const ownBackdrops = (): Backdrop[] => indexedBackdrops().map((own) => ({ ...own, name: namesOf(own)[0] }));

/** People leave out an article as often as not. */
const backdropKey = (name = ""): string => fold(name).replace(/^the /, "");

/** A Scene in a module's compendium has no name that is sure to find it, so it is written as its uuid. */
export function findBackdrop(name: string): string | undefined {
  if (/^Compendium(?:\.[\w-]+){2}\.Scene\.\w{16}$/.test(name)) return name;
  const own = indexedBackdrops();
  const inWorld = game.scenes.filter(({ id }) => !own.some(({ _id }) => _id === id));
  const translated = own.flatMap((entry) => namesOf(entry).map((other) => ({ uuid: entry.uuid, name: other })));
  const backdrops = [...ownBackdrops(), ...inWorld, ...translated, ...game.scenes.contents];
  return backdrops.find((backdrop) => backdropKey(backdrop.name) === backdropKey(name))?.uuid;
}

/** Gives the id of the Scene that an import makes, or once made, for a picture. */
export function pictureSceneId(path: string): string {
  // The GM may have given an earlier one another picture since.
  for (let attempt = 0; ; attempt++) {
    const id = derivedId("backdrop", path, attempt);
    const scene = game.scenes.get(id);
    if (scene ? scenePicture(scene) === path : !game.scenes.invalidDocumentIds.has(id)) return id;
  }
}

/** A picture that is dead or slow must not hold up the import. */
const MEASURE_TIMEOUT_MS = 3000;

const SCENE_WIDTH = 1920;

/** Foundry stretches a picture over its Scene, so the Scene takes the picture's shape, or else a screen's. */
async function sceneSize(src: string): Promise<{ width: number; height: number }> {
  const picture = Object.assign(new Image(), { src });
  await new Promise((done) => {
    void picture.decode().then(done, done);
    setTimeout(done, MEASURE_TIMEOUT_MS);
  });
  const ratio = picture.naturalHeight / picture.naturalWidth || 9 / 16;
  return { width: SCENE_WIDTH, height: Math.ceil(SCENE_WIDTH * ratio) };
}

/** Foundry would put a world's first Scene on everyone's screen at once, unless its data says otherwise. */
export async function pictureScene(path: string): Promise<Scene.CreateData & { _id: string }> {
  const [address = ""] = path.split("?");
  const name = address.replace(/^.*\/|\.\w+$/g, "").trim();
  return {
    ...pictureSceneData(name || path, path),
    ...(await sceneSize(path)),
    _id: pictureSceneId(path),
    active: false,
  };
}

export const ownBackdropName = (uuid: string): string | undefined =>
  ownBackdrops().find(({ _id }) => uuid.endsWith(`.${_id}`))?.name;

export function backdropName(uuid: string): string {
  const scene = worldScene(uuid);
  const own = ownBackdropName(uuid);
  if (own) return own;
  if (!scene) return uuid.startsWith("Compendium.") ? uuid : "";
  const path = scenePicture(scene);
  const isFoundByName = findBackdrop(scene.name) === scene.uuid;
  return isFoundByName && scene.id !== pictureSceneId(path) ? scene.name : path;
}
