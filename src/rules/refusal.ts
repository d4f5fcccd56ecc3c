export type Wording = Record<string, string | number>;

/** Why something cannot be done. The cause is a key under `Refusal` in `lang/`, worded where it is shown. */
export class Refusal extends Error {
  readonly wording: Wording;

  constructor(cause: string, wording: Wording = {}) {
    super(cause);
    this.wording = wording;
  }
}

export function refuse(cause: string, wording?: Wording): never {
  throw new Refusal(cause, wording);
}
