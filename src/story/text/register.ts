/** Must be called in the `init` hook. */
export function registerText(): void {}
