/** Where Foundry would give `undefined` or a warning, the table throws. */

/** What promises, JSON and Handlebars ask of any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

function guard<T extends object>(target: T, nameOf: (receiver: object) => string): T {
  return new Proxy(target, {
    get(_, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(
        `The practice table has no ${nameOf(receiver)}.${key}: it is misspelt, deprecated, ` +
          "from the other generation, read too early, or not imitated.",
      );
    },
  });
}

/** A namespace that throws when an unknown member is read. */
export const strict = <T extends object>(name: string, members: T): T => guard(members, () => name);

/** Instances throw when an unknown member is read. The guard ends the prototype chain, so known ones cost nothing. */
export class Strict {
  static {
    Object.setPrototypeOf(
      this.prototype,
      guard({}, (receiver) => receiver.constructor.name),
    );
  }
}
