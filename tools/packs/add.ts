// npm run packs:add
import path from "node:path";
import { parseArgs } from "node:util";
import { addCharacters } from "./characters.ts";
import { MAX_MEGABYTES } from "./exported.ts";
import { ROOT } from "./project.ts";
import { SourceError } from "./shape.ts";

const USAGE = `Usage: npm run packs:add -- [--replace] [--into DIR] FILE...

Turns delvers and survivors saved with Foundry's Export Data into pack sources.
Each FILE holds one character, and is at most ${MAX_MEGABYTES} MB.

  --replace   Overwrite a different character of the same name
  --into DIR  Write under DIR instead of packs/`;

// npm runs a script from the project's root, but the user means the folder that they are in.
const here = process.env.INIT_CWD ?? process.cwd();

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { replace: { type: "boolean" }, into: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(`Name at least one file.\n\n${USAGE}`);

  const into = path.resolve(here, values.into ?? path.join(ROOT, "packs"));
  const files = positionals.map((file) => path.resolve(here, file));
  const additions = addCharacters(files, { into, replace: values.replace ?? false });
  for (const { name, file, change, leftBehind, privateEntries, secrets } of additions) {
    console.log(`${JSON.stringify(name)}: ${change} (${path.relative(here, file)})`);
    if (privateEntries > 0)
      console.log(`  Private entries in the ledger: ${privateEntries}. Their words are left out.`);
    if (secrets > 0) console.log(`  Secret sections in the notes: ${secrets}. They are left out.`);
    for (const img of leftBehind) {
      console.log(`  The picture ${JSON.stringify(img.slice(0, 200))} is not part of the system; a default stands in.`);
    }
  }
}

try {
  main();
} catch (error) {
  if (!(error instanceof Error)) throw error;
  console.error(error instanceof SourceError ? `${error.message}\nNothing was written.` : error.message);
  process.exitCode = 1;
}
