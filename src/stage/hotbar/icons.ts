// A hotbar slot shows only a picture, so the traits of one character need pictures that differ.
import { iconPath } from "../../foundry/system.ts";

/** packs/icons.yml has `spare-1` up to this number. */
const SPARE_ICONS = 8;

/** Each kind of trait that `lang/` names has an icon of the same name. An item without a kind has its type's. */
function kindIcon(trait: Item.Implementation): string {
  const kind = String(foundry.utils.getProperty(trait.system, "kind"));
  return iconPath(game.i18n.has(`OL.Kind.${kind}`) ? kind : trait.type);
}

const hasOwnPicture = (trait: Item.Implementation): boolean =>
  !!trait.img && trait.img !== iconPath(trait.type) && trait.img !== kindIcon(trait);

/** Gives the picture chosen for a trait, or else its kind's icon. A later trait of the same kind gets a spare one. */
export function traitIcon(trait: Item.Implementation, allTraits: readonly Item.Implementation[]): string {
  if (trait.img && hasOwnPicture(trait)) return trait.img;
  const plain = allTraits.filter((other) => !hasOwnPicture(other));
  const repeats = plain.filter((other, index) => plain.slice(0, index).map(kindIcon).includes(kindIcon(other)));
  const position = repeats.indexOf(trait);
  return position < 0 ? kindIcon(trait) : iconPath(`spare-${(position % SPARE_ICONS) + 1}`);
}
