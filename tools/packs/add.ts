// npm run packs:add
import path from "node:path";
import { parseArgs } from "node:util";
import { addFiles } from "./additions.ts";
import { SourceError } from "./check.ts";
import { MAX_MEGABYTES, ROOT } from "./project.ts";

const USAGE = `Usage: npm run packs:add -- [--replace] [--into DIR] FILE...

Adds characters and stories to the pack sources. Each FILE is UTF-8, and holds one of:
  characters or a story as text, up to 1 MB
  one character saved with Foundry's Export Data, up to ${MAX_MEGABYTES} MB

  --replace   Overwrite a different character or story of the same name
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
  for (const { additions, remarks } of addFiles(files, { into, replace: values.replace ?? false })) {
    for (const { name, file, change, notices } of additions) {
      console.log(`${JSON.stringify(name)}: ${change} (${path.relative(here, file)})`);
      for (const notice of notices) console.log(`  ${notice}`);
    }
    for (const remark of remarks) console.log(`${remark}. It is kept as text.`);
  }
}

try {
  main();
} catch (error) {
  if (!(error instanceof Error)) throw error;
  console.error(error instanceof SourceError ? `${error.message}\nNothing was written.` : error.message);
  process.exitCode = 1;
}
