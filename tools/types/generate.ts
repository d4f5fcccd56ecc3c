// Writes .generated/, which tsconfig.json includes: the templates as TypeScript, and the placeholders of en.json.
// An error in .generated/templates/X.hbs.ts is an error on the same line of templates/X.hbs.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { ROOT } from "../project.ts";
import { translate } from "./template-to-typescript.ts";

const OUT = join(ROOT, ".generated");

const read = (file: string): string => readFileSync(file, "utf8");

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(ROOT, folder, name));
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const importPath = (from: string, to: string): string => `./${relative(dirname(from), to).replaceAll("\\", "/")}`;

/** Gives a member of `Placeholders` for each string that has any. A plural has those of its `other` form. */
function placeholderMembers(strings: unknown, key: string): string[] {
  if (typeof strings === "string") {
    const names = strings.match(/(?<={)\w+(?=})/g);
    return names ? [`"${key}": ${names.map((name) => `"${name}"`).join(" | ")};`] : [];
  }
  const members = new Map<string, unknown>(Object.entries(strings ?? {}));
  if (members.has("one")) return placeholderMembers(members.get("other"), key);
  return [...members].flatMap(([name, member]) => placeholderMembers(member, key ? `${key}.${name}` : name));
}

function writePlaceholders(): void {
  const english: unknown = JSON.parse(read(join(ROOT, "lang/en.json")));
  const members = placeholderMembers(Reflect.get(Object(english), "OL"), "").join("\n");
  const declaration = `declare module "../src/rules/language.ts" { interface Placeholders {\n${members}\n} }`;
  write(join(OUT, "placeholders.d.ts"), `export {};\n${declaration}\n`);
}

function writeTemplates(): void {
  const sources = filesIn("src", ".ts").map((file) => ({ file, text: read(file) }));
  const helpers = join(OUT, "helpers.ts");
  const partials: string[] = [];
  for (const template of filesIn("templates", ".hbs")) {
    const name = relative(ROOT, template);
    const out = join(OUT, `${name}.ts`);
    const isPartial = basename(dirname(template)) === "parts";
    try {
      const { view, lines } = translate(read(template), { isPartial });
      const source = sources.find(({ text }) => new RegExp(`^export (interface|type) ${view}\\b`, "m").test(text));
      if (!source) throw new Error(`src/ exports no type named ${view}`);
      const imports = [
        `import type { ${view} } from "${importPath(out, source.file)}";`,
        `import { loop, ol, partials, print } from "${importPath(out, helpers)}";`,
      ];
      write(out, `${imports.join(" ")} export function check(context0: ${view}): void { ${lines.join("\n")} }\n`);
    } catch (cause) {
      throw new Error(`${name} cannot be checked`, { cause });
    }
    if (isPartial) partials.push(`"ol-${basename(name, ".hbs")}": typeof import("${importPath(helpers, out)}").check;`);
  }
  const declarations = [
    'export { localize as ol } from "../src/foundry/i18n.ts";',
    'import type { RichText } from "../src/foundry/rich-text/rich-text.ts";',
    "export declare function print(value: string | number | boolean | RichText | null | undefined): void;",
    "export declare const loop: { index: number; first: boolean; last: boolean };",
    `export declare const partials: {\n${partials.join("\n")}\n};`,
  ];
  write(helpers, declarations.join("\n"));
}

rmSync(OUT, { recursive: true, force: true });
writePlaceholders();
writeTemplates();
