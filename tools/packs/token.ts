// The token of an actor in a compendium.
import { type Icons, imagePath } from "./icons.ts";
import { type Fields, fields, text, within } from "./shape.ts";
import type { ActorSource } from "./sources.ts";

const NEUTRAL = 0;
const FRIENDLY = 1;
const ON_OWNER_HOVER = 20;
const ON_HOVER = 30;
const ALWAYS_FOR_OWNER = 40;

const STORY = { disposition: FRIENDLY, displayName: ON_HOVER };
const CHARACTER = { ...STORY, sight: { enabled: true } };

/** What an actor of each type gets when it is created in Foundry, which a test holds these to. */
const SETTINGS: Record<string, Fields> = {
  delver: CHARACTER,
  survivor: { ...CHARACTER, bar2: { attribute: "oblivion" }, displayBars: ALWAYS_FOR_OWNER },
  npc: { disposition: NEUTRAL, displayName: ON_OWNER_HOVER },
};

export function token(source: ActorSource, icons: Icons): Fields {
  const texture = within("texture", () => fields(source.prototypeToken?.texture ?? {}));
  const src = within("texture: src", () => text(texture.src ?? source.img ?? source.type));
  return {
    name: source.name,
    actorLink: true,
    ...(SETTINGS[source.type] ?? STORY),
    ...source.prototypeToken,
    texture: { ...texture, src: imagePath(src, icons) },
  };
}
