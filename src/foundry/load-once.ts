// Fetching a part of the system on its first use.
import { refuse } from "../rules/refusal.ts";
import { systemPath } from "./system.ts";

const TIMEOUT_MS = 20_000;

/** Gives a function that fetches a part once. After a failure, the next call tries again. */
export function loadOnce<Part>(load: () => Promise<Part>): () => Promise<Part> {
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

/** The build writes the file, so its content is taken to have the type that the caller names. */
export async function fetchJson<Content>(path: string): Promise<Content> {
  const response = await fetch(systemPath(path));
  return response.ok ? (JSON.parse(await response.text()) as Content) : refuse("notLoaded");
}
