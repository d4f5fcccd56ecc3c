/** The page's entry: shows the join form, or loads the built system and plays. */
import type { Manifest } from "../shared/protocol.ts";
import { el } from "./html.ts";
import { play } from "./play.ts";
import { joinedUser, listUsers, showJoinForm } from "./ui/join.ts";

async function loadSystem({ id, styles = [], esmodules = [] }: Manifest): Promise<void> {
  const url = (path: string): string => new URL(`systems/${id}/${path}`, location.href).href;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "${url(src)}" layer(${layer});`;
  });
  await new Promise((resolve, reject) => {
    const error = (): void => reject(new Error("A stylesheet that system.json names cannot be loaded."));
    document.head.append(el("style", { load: resolve, error }, imports.join("\n")));
  });
  for (const path of esmodules) await import(/* @vite-ignore */ url(path));
}

async function start(): Promise<void> {
  if (location.pathname.endsWith("/join")) return showJoinForm();
  const user = (await listUsers()).find(([id]) => id === joinedUser());
  return user ? play(user[0], loadSystem) : location.replace("join");
}

start().catch((error: unknown) => {
  document
    .querySelector("main")
    ?.append(el("p", { id: "join-game", role: "alert" }, `The table could not start. ${String(error)}`));
  reportError(error);
});
