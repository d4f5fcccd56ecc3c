// The pack compiler ships no types. This is the part of it that we use.
declare module "@foundryvtt/foundryvtt-cli" {
  interface PackOptions {
    /** Return false to leave the entry out. */
    transformEntry?: (entry: Record<string, unknown>) => false | undefined;
  }
  export function compilePack(source: string, destination: string, options?: PackOptions): Promise<void>;
  export function extractPack(source: string, destination: string, options?: PackOptions): Promise<void>;
}
