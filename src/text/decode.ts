import { refuse } from "../rules/refusal.ts";

/** Browsers would put a replacement character for each letter of another encoding, and say nothing. */
export function decode(bytes: Uint8Array, name: string): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // The refusal below says why.
  }
  return refuse("textNotUtf8", { name });
}
