import { Strict } from "../strict.ts";

/** A map that iterates over its values, like Foundry's. */
export class Collection<T> extends Strict {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this];
  }
  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }
  values(): MapIterator<T> {
    return this.#entries.values();
  }
  keys(): MapIterator<string> {
    return this.#entries.keys();
  }
  has(id: string): boolean {
    return this.#entries.has(id);
  }
  get(id: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(id)) throw new Error(`The id "${id}" does not exist in this collection.`);
    return this.#entries.get(id);
  }
  getName(name: string): T | undefined {
    return this.find((entry) => Reflect.get(Object(entry) as object, "name") === name); // Object() gives an object.
  }
  set(id: string, entry: T): void {
    this.#entries.set(id, entry);
  }
  delete(id: string): boolean {
    return this.#entries.delete(id);
  }
  clear(): void {
    this.#entries.clear();
  }
  find(test: (entry: T) => unknown): T | undefined {
    return this.values().find(test);
  }
  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown): boolean {
    return this.values().some(test);
  }
  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }
  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }
}

export class DocumentCollection<T> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  /** Adds a stored document. One that fails validation is left out, and listed as invalid. */
  _admit(id: string, make: () => T): T | undefined {
    try {
      const entry = make();
      this.set(id, entry);
      this.invalidDocumentIds.delete(id);
      return entry;
    } catch (error) {
      this.delete(id);
      this.invalidDocumentIds.add(id);
      console.error(`The stored document ${id} is invalid.`, error);
      return undefined;
    }
  }
}
