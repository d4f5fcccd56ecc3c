// Opens a pack's zip, as we write it or as Windows or macOS makes it again.
import { unzipSync, ZipPassThrough, type UnzipFileInfo } from "fflate";
import { Refusal, refuse } from "../../rules/refusal.ts";

export const MEGABYTE = 1024 * 1024;
export const MAX_MEGABYTES = 500;
const MAX_FILES = 10_000;

/** Stored, deflated, and under an AES password, which has a refusal of its own. */
const METHODS = [0, 8, 99];

export interface ZipFile {
  /** With forward slashes, and composed letters. */
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  checksum: number;
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * MEGABYTE) refuse("packTooLarge", { limit: MAX_MEGABYTES });
}

/** Gives a path within the zip, from one that is relative to a folder there. */
export function resolvePath(written: string, folder = ""): string {
  if (/^(?:[\\/]|[a-z]:)/i.test(written)) refuse("packOutside", { name: written });
  const parts: string[] = [];
  for (const part of `${folder}/${written}`.normalize().split(/[\\/]/)) {
    if (part === ".." && !parts.pop()) refuse("packOutside", { name: written });
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join("/");
}

/** The letters of code page 437 from byte 128 on. `TextDecoder` does not know it. */
const CP437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ".padEnd(97, "\ufffd") + "ß";

/** Neither system says how it writes a name. macOS uses UTF-8, and Windows a code page. */
function decodeName(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  if (!name.includes("\ufffd")) return name;
  return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : (CP437[byte - 128] ?? "\ufffd"))).join(
    "",
  );
}

function checksumOf(bytes: ZipFile["bytes"]): number {
  const stream = Object.assign(new ZipPassThrough(""), { ondata() {} });
  stream.push(bytes, true);
  return stream.crc;
}

/** fflate neither checks these nor gives them. Each stands 16 bytes into its file's record, at the end of the zip. */
function storedChecksums({ buffer, length }: ZipFile["bytes"], count: number): Set<number> {
  const [view, checksums] = [new DataView(buffer), new Array<number>()];
  for (let at = length - 20; at >= 0 && checksums.length < count; at--)
    if (view.getUint32(at, true) === 0x02014b50) checksums.push(view.getInt32(at + 16, true));
  return new Set(checksums);
}

const isSystemFile = (path: string): boolean => /(?:^|\/)(?:__MACOSX\/|\.)/.test(path);

/** Gives the files, without folders and hidden files. The sizes are checked before anything is unpacked. */
export async function unzip(file: Blob): Promise<ZipFile[]> {
  checkSize(file.size);
  let [count, size] = [0, 0];
  const measure = ({ name, size: packed, originalSize, compression }: UnzipFileInfo): false => {
    resolvePath(name);
    if (!METHODS.includes(compression)) refuse("packCompression");
    if (++count > MAX_FILES) refuse("packTooManyFiles", { limit: MAX_FILES });
    checkSize((size += Math.max(packed, originalSize)));
    return false;
  };
  const isWanted = ({ name }: UnzipFileInfo): boolean => !/[\\/]$/.test(name) && !isSystemFile(resolvePath(name));
  try {
    const zip = new Uint8Array(await file.arrayBuffer());
    unzipSync(zip, { filenameDecoder: decodeName, filter: measure });
    const checksums = storedChecksums(zip, count);
    return Object.entries(unzipSync(zip, { filenameDecoder: decodeName, filter: isWanted })).map(([name, bytes]) => {
      const checksum = checksumOf(bytes);
      return checksums.has(checksum)
        ? { path: resolvePath(name), bytes, checksum }
        : refuse("packDamagedFile", { name });
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("packDamaged");
  }
}
