// The text format, packs and printing are large and play needs none of them, so they are the only code that is fetched late.
import { refuse } from "../rules/refusal.ts";

const TIMEOUT_MS = 20_000;

/** Gives a function that fetches a part once. After a failure, the next call tries again. */
function loadOnce<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  return () =>
    (loading ??= new Promise<Part>((resolve, reject) => {
      const timer = setTimeout(reject, TIMEOUT_MS);
      void load()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }).catch(() => {
      loading = undefined;
      return refuse("notLoaded");
    }));
}

export const loadText = loadOnce(() => import("../text/index.ts"));

export const loadBook = loadOnce(() => import("../book/index.ts"));
