/** Keeps the world in one JSON file, which only one table may have open. */
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { asList, isData, messageOf, type Data } from "../shared/objects.ts";

const SAVE_DELAY_MS = 1000;

export async function readJSON(file: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${messageOf(cause)}`, { cause });
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export class WorldFile {
  readonly #folder: string;
  readonly #file: string;
  readonly #lock: string;
  #timer: NodeJS.Timeout | undefined;
  #contents: (() => string) | undefined;
  #writing: Promise<void> = Promise.resolve();

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, "world.json");
    this.#lock = join(folder, "table.pid");
  }

  /** Takes the folder, and gives the saved world if there is one. */
  async open(): Promise<Data | undefined> {
    await mkdir(this.#folder, { recursive: true });
    if (existsSync(this.#lock) && isRunning(Number(await readFile(this.#lock, "utf8")))) {
      throw new Error(`Another table is using ${this.#folder}. Stop it or, if none is running, delete ${this.#lock}.`);
    }
    const saved = existsSync(this.#file) ? await readJSON(this.#file) : undefined;
    if (saved !== undefined && !(isData(saved) && asList(saved.users).length > 0)) {
      throw new Error(`${this.#file} is not a practice world: it lists no users.`);
    }
    await writeFile(this.#lock, String(process.pid));
    return saved;
  }

  /** Saves soon. However many changes come meanwhile, the file is written once. */
  save(contents: () => string): void {
    this.#contents = contents;
    this.#timer ??= setTimeout(() => {
      this.#flush().catch((error: unknown) => console.error(`Cannot save ${this.#file}: ${messageOf(error)}`));
    }, SAVE_DELAY_MS);
  }

  #flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const write = async (): Promise<void> => {
      if (!this.#contents) return;
      await writeFile(`${this.#file}.new`, this.#contents());
      await rename(`${this.#file}.new`, this.#file);
    };
    return (this.#writing = this.#writing.then(write, write));
  }

  async close(): Promise<void> {
    await this.#flush().finally(() => rm(this.#lock, { force: true }));
  }
}
