/** Must be called in the `init` hook, after the games are registered. */
export function registerMap(): void {}
