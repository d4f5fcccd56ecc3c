// npm run translate -- LANGUAGE [--accept]
import { parseArgs } from "node:util";
import { SourceError } from "../check.ts";
import { loadPacks } from "../load.ts";
import { ROOT } from "../project.ts";
import { languagesOf } from "./build.ts";
import { loadLanguage } from "./language.ts";
import { writeSkeleton } from "./skeleton.ts";
import { reporting } from "../../report.ts";

await reporting(async () => {
  const { values, positionals } = parseArgs({
    options: { accept: { type: "boolean", default: false } },
    allowPositionals: true,
  });
  const [language = ""] = positionals;
  const languages = languagesOf(ROOT);
  if (!languages.includes(language)) throw new SourceError(`Name one language of system.json: ${languages.join(", ")}`);
  const loaded = loadPacks(ROOT);
  writeSkeleton(loaded, language, values.accept);
  const { faults } = loadLanguage(loaded, language);
  console.log(faults.join("\n") || `The translation into ${language} is complete and up to date.`);
  if (faults.length) process.exitCode = 1;
});
