/** Keeps the world in one JSON file, which only one table may have open. */
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { asData, messageOf, type Data } from "../shared/objects.ts";
import { faultInWorld } from "./world-check.ts";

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
    const unusable = (cause: unknown): never => {
      const advice = "Choose another folder with --data.";
      throw new Error(`Cannot keep a world in ${this.#folder}: ${messageOf(cause)}\n${advice}`, { cause });
    };
    await mkdir(this.#folder, { recursive: true }).catch(unusable);
    if (existsSync(this.#lock) && isRunning(Number(await readFile(this.#lock, "utf8").catch(unusable)))) {
      throw new Error(`Another table is using ${this.#folder}. Stop it or, if none is running, delete ${this.#lock}.`);
    }
    const saved = existsSync(this.#file) ? await this.#read() : undefined;
    await writeFile(this.#lock, String(process.pid)).catch(unusable);
    return saved;
  }

  async #read(): Promise<Data> {
    const saved = await readJSON(this.#file);
    const fault = faultInWorld(saved);
    if (!fault) return asData(saved);
    const advice = "The file was left as it is. Mend it, or move it away to start a new world.";
    throw new Error(`${this.#file} is not a practice world: ${fault}.\n${advice}`);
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
