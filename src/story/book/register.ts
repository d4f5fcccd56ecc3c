/** Must be called in the `init` hook. */
export function registerBook(): void {}
