import { localize } from "../../foundry/i18n.ts";

/** Says in one line who wrote a character or a pack, and on what terms. It is blank if neither is known. */
export const creditOf = ({ author, licence }: { author?: string; licence?: string } = {}): string =>
  [author && localize("Ready.by", { author }), licence].filter(Boolean).join(" · ");
