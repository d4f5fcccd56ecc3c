// Reads and checks all of a pack, and writes nothing.
import { localize } from "../../foundry/i18n.ts";
import { localizeRefusal } from "../../foundry/refusals.ts";
import { derivedId } from "../../rules/records.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { decode } from "../decode.ts";
import { read, refuseGmNotes, type Reading, type ReadOptions } from "../read.ts";
import type { Credits } from "../rules/documents.ts";
import { readCover } from "./cover.ts";
import { isInEveryWorld, rasterType } from "./picture-files.ts";
import { MEGABYTE, resolvePath, unzip, type ZipFile } from "./zip.ts";

const MAX_CHARACTERS = 1000;
const MAX_TEXT_MEGABYTES = 5;

export function checkAmounts(characters: number, textBytes: number): void {
  if (characters > MAX_CHARACTERS) refuse("packTooManyCharacters", { limit: MAX_CHARACTERS });
  if (textBytes > MAX_TEXT_MEGABYTES * MEGABYTE) refuse("packTooMuchText", { limit: MAX_TEXT_MEGABYTES });
}

export interface PackText {
  path: string;
  text: string;
  reading: Reading;
  /** Gives the picture at a path in the text, under a name of ours, or nothing for one that every world has. */
  pictureAt: (path: string) => File | undefined;
  pictures: File[];
}

export interface Pack {
  /** It follows from the contents, and so is the same however the zip was made. */
  id: string;
  /** These two are those of a pack of characters. A story has its own. */
  title: string;
  credits: Credits;
  /** A pack holds either a story or texts of characters. */
  story: PackText | undefined;
  texts: PackText[];
  library: ReadOptions["library"];
}

/** Says which file a refusal is about. */
async function naming<T>(name: string, operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("packFault", { name, cause: localizeRefusal(error) }) : error;
  }
}

/** Markdown writes a space or an accent in a path as it would in a web address. */
const unescaped = (path: string): string =>
  path.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.split("%").slice(1), (pair) => Number.parseInt(pair, 16))),
  );

function pictureFinder(files: readonly ZipFile[]): (path: string, folder: string) => File | undefined {
  // On Windows and macOS, a name finds its file in any letter case.
  const byPath = new Map([
    ...files.map((file) => [file.path.toLowerCase(), file] as const),
    ...files.map((file) => [file.path, file] as const),
  ]);
  const made = new Map<ZipFile, File>();
  return (path, folder) => {
    const places = [path, unescaped(path)].map((written) => resolvePath(written, folder));
    const [file] = places.flatMap((place) => byPath.get(place) ?? byPath.get(place.toLowerCase()) ?? []);
    if (!file) return isInEveryWorld(path) ? undefined : refuse("packPictureMissing", { path });
    const { bytes, checksum } = file;
    const type = rasterType(bytes, path);
    const name = `${derivedId(checksum, bytes.length)}.${type}`;
    return made.get(file) ?? made.set(file, new File([bytes], name, { type: `image/${type}` })).get(file);
  };
}

/** Reads a text's pictures as a pack has them, and gives those that must be uploaded. */
export function readWithPictures(
  { text, pictureAt }: Pick<PackText, "text" | "pictureAt">,
  options: ReadOptions,
): Pick<PackText, "reading" | "pictures"> {
  const pictures = new Set<File | undefined>();
  const reading = read(text, { ...options, placePicture: (path) => pictures.add(pictureAt(path)) && path });
  return { reading, pictures: [...pictures].filter((picture) => !!picture) };
}

const isCover = ({ path }: ZipFile): boolean => /(?:^|\/)readme\.\w+$/i.test(path);

/** People put these beside what they share, for others to read. */
const isLeaflet = ({ path }: ZipFile): boolean => /(?:^|\/)(?:licen[cs]e|credits|changelog)\.\w+$/i.test(path);

export async function readPack(zip: unknown, options: ReadOptions): Promise<Pack> {
  if (!(zip instanceof Blob)) refuse("packDamaged");
  const files = await unzip(zip);
  const order = new Intl.Collator("en", { numeric: true });
  const written = files.filter(({ path }) => /\.(?:md|markdown|txt)$/i.test(path));
  const textBytes = written.reduce((sum, { bytes }) => sum + bytes.length, 0);
  checkAmounts(0, textBytes);

  const find = pictureFinder(files);
  const texts: PackText[] = [];
  let count = 0;
  for (const { path, bytes } of written
    .filter((file) => !isCover(file) && !isLeaflet(file))
    .sort((a, b) => order.compare(a.path, b.path))) {
    const text = decode(bytes, path).replace(/\r\n?/g, "\n");
    const own = { path, text, pictureAt: (picture: string) => find(picture, path.replace(/[^/]*$/, "")) };
    const { reading, pictures } = await naming(path, () => readWithPictures(own, options));
    if (!reading.story) await naming(path, () => refuseGmNotes(reading));
    checkAmounts((count += reading.characters.length), textBytes);
    texts.push({ ...own, reading, pictures });
  }
  const story = texts.find(({ reading }) => reading.story);
  if (story && texts.length > 1) refuse("packMixed", { name: story.path });
  if (!texts.length) refuse("packEmpty");

  const cover = written.find(isCover);
  const coverText = cover ? decode(cover.bytes, cover.path) : "";
  const { title, ...credits } = await naming(cover?.path ?? "", () => readCover(coverText));
  const contents = texts.flatMap(({ text, pictures }) => [text.trim(), ...pictures.map(({ name }) => name)]);
  // A browser renames a file that is downloaded twice, so the zip's name is no part of the id.
  const id = derivedId(title, credits.author, credits.licence, contents.join("\n"));
  const zipName = zip instanceof File ? zip.name.replace(/\.\w+$/, "").trim() : "";
  const { library } = options;
  return {
    id,
    title: title || zipName || localize("Pack.untitled"),
    credits,
    story,
    texts: story ? [] : texts,
    library,
  };
}
