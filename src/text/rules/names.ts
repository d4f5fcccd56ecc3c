// A link, and a list of people, name their targets.
import { refuse } from "../../rules/refusal.ts";
import { fold } from "./labels.ts";

export interface Target {
  name: string;
  uuid: string;
}

/** The pack builder runs on Node 20, which has no `Map.groupBy`. */
function grouped<T extends { name: string }>(targets: readonly T[], keyOf: (name: string) => string): Map<string, T[]> {
  const groups = new Map(targets.map(({ name }): [string, T[]] => [keyOf(name), []]));
  for (const target of targets) groups.get(keyOf(target.name))?.push(target);
  return groups;
}

export class Names<T extends { name: string }> {
  readonly #exact: Map<string, T[]>;
  readonly #folded: Map<string, T[]>;

  constructor(targets: readonly T[]) {
    this.#exact = grouped(targets, (name) => name);
    this.#folded = grouped(targets, fold);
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

  /** A name that several have gives none. */
  only(name: string): T | undefined {
    const [found, second] = this.#folded.get(fold(name)) ?? [];
    return second ? undefined : found;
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
