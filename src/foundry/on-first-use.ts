type AsyncFunctions<Name extends string> = Record<Name, (...args: never[]) => Promise<unknown>>;

/** Gives stand-ins for a module's functions. The module is fetched when the first of them is called. */
export function onFirstUse<Name extends string, Module extends AsyncFunctions<Name>>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const standIns = names.map((name) => [name, async (...args: never[]) => (await load())[name](...args)]);
  // Each stand-in takes and gives what the function of its name does, which `fromEntries` forgets.
  return Object.fromEntries(standIns) as Pick<Module, Name>;
}
