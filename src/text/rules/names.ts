// A link, and a list of people, name their targets.
import { refuse } from "../../rules/refusal.ts";
import { fold } from "./labels.ts";

export interface Target {
  name: string;
  uuid: string;
}

function add<T>(lists: Map<string, T[]>, key: string, entry: T): void {
  const list = lists.get(key);
  if (list) list.push(entry);
  else lists.set(key, [entry]);
}

export class Names<T extends { name: string }> {
  readonly #exact = new Map<string, T[]>();
  readonly #folded = new Map<string, T[]>();

  constructor(targets: readonly T[]) {
    for (const target of targets) {
      add(this.#exact, target.name, target);
      add(this.#folded, fold(target.name), target);
    }
  }

  /**
   * Letter case matters only where it tells two names apart. "Name (2)" is the second with that name.
   * With a `line`, a name that several have is refused. With none, it means the first.
   */
  find(name: string, line?: number): T | undefined {
    const named = (words: string): T[] => this.#exact.get(words) ?? this.#folded.get(fold(words)) ?? [];
    const [found, second] = named(name);
    if (second && line) refuse("textAmbiguousName", { line, name });
    const [ending = "", position = "0"] = / \((\d{1,3})\)$/.exec(name) ?? [];
    return found ?? named(name.slice(0, name.length - ending.length))[Number(position) - 1];
  }

  has(name: string): boolean {
    return this.#folded.has(fold(name));
  }

  /** Gives the words by which `find` gives this target. */
  nameOf(target: T): string {
    const namesakes = this.#exact.get(target.name) ?? [];
    return namesakes.length > 1 ? `${target.name} (${namesakes.indexOf(target) + 1})` : target.name;
  }
}
