// The rules offered to macros.
export { addOblivion } from "./oblivion.ts";
export { isLegalPlacement, pushCost } from "./placement.ts";
