// The text format, packs and printing are large and play needs none of them, so they are the only code that is fetched late.
import { loadOnce } from "../foundry/load-once.ts";

export const loadText = loadOnce(() => import("../text/index.ts"));

export const loadBook = loadOnce(() => import("../book/index.ts"));
