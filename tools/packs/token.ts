// The token of an actor in a compendium.
import { type Icons, imagePath } from "./icons.ts";
import { type Fields, fields, text, within } from "./shape.ts";
import type { ActorSource } from "./sources.ts";

const NEUTRAL = 0;
const FRIENDLY = 1;
const NAME_ON_HOVER = 30;

export function token(source: ActorSource, icons: Icons): Fields {
  const texture = within("texture", () => fields(source.prototypeToken?.texture ?? {}));
  const src = within("texture: src", () => text(texture.src ?? source.img ?? source.type));
  return {
    name: source.name,
    actorLink: true,
    disposition: source.type === "npc" ? NEUTRAL : FRIENDLY,
    displayName: NAME_ON_HOVER,
    ...source.prototypeToken,
    texture: { ...texture, src: imagePath(src, icons) },
  };
}
