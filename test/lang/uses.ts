// Finds every place where the source or a template asks for a string.
import { readdirSync } from "node:fs";
import Handlebars from "handlebars";
import { parseSync } from "vite";
import { read, ROOT } from "./strings.ts";

export interface Use {
  file: string;
  /** With a `*` for each part that is only known in play. */
  key: string;
  /** The names of the values passed with it, where they are written out. */
  given?: string[];
}

const filesIn = (folder, ending) =>
  readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

const nodesOf = (node) => (node && typeof node === "object" ? [node, ...Object.values(node).flatMap(nodesOf)] : []);

/** Functions that take a key: what they put before it, and which arguments are the key and its values. */
const TAKERS = new Map([
  ["t", { prefix: "OL.", key: 0, values: 1 }],
  ["confirm", { prefix: "OL.", key: 0 }],
  ["refuse", { prefix: "OL.Refusal.", key: 0, values: 1 }],
  ["requiredLine", { prefix: "OL.Refusal.", key: 1 }],
  ["notice", { prefix: "OL.Notice.", key: 1, values: 2 }],
  ["registerSetting", { prefix: "OL.Setting.", key: 0, endings: [".name", ".hint"] }],
]);

const property = (object, name) => object.properties?.find(({ key }) => key?.name === name)?.value;

function namesIn(object) {
  if (!object) return [];
  const names = object.properties?.map(({ key }) => key?.name);
  return names?.every(Boolean) ? names : undefined;
}

function usesInSource(file): Use[] {
  const nodes = nodesOf(parseSync(file, read(file), { preserveParens: false }).program);

  /** What an expression can come to. */
  function texts(node) {
    if (node.type === "Literal") return [node.value];
    if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(texts);
    if (node.type === "LogicalExpression") return [node.left, node.right].flatMap(texts);
    if (node.type === "TemplateLiteral") return [node.quasis.map(({ value }) => value.cooked).join("*")];
    const declared = node.name && nodes.find(({ id, init }) => init && id?.name === node.name);
    return declared?.init.type === "ConditionalExpression" ? texts(declared.init) : ["*"];
  }

  const use = (prefix, node, given?) => (node ? texts(node).map((key) => ({ file, key: prefix + key, given })) : []);

  function inCall({ callee, arguments: args }) {
    if (callee.name === "addShortcut") return use("OL.", property(args[0], "label"), []);
    if (callee.name === "registerTour") {
      const steps = args[1].elements.flatMap(({ value }) => [`${value}.title`, `${value}.content`]);
      return ["title", "description", ...steps].map((part) => ({ file, key: `OL.Tour.${args[0].value}.${part}` }));
    }
    const taker = TAKERS.get(callee.name);
    if (!taker) return [];
    const uses = use(taker.prefix, args[taker.key], namesIn(args[taker.values]));
    return uses.flatMap((found) => (taker.endings ?? [""]).map((ending) => ({ ...found, key: found.key + ending })));
  }

  return nodes.flatMap((node) => {
    if (node.type === "CallExpression") return inCall(node);
    // A correction hands its notice on as `{ line }`.
    if (file.endsWith("/corrections.ts") && node.type === "ObjectExpression")
      return use("OL.Notice.", property(node, "line"));
    const isText = node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string");
    return isText ? use("", node).filter(({ key }) => /^(OL|TYPES)\./.test(key)) : [];
  });
}

function keysOf(node) {
  if (node.type === "StringLiteral") return [node.value];
  if (node.path?.original === "ifThen") return node.params.slice(1).flatMap(keysOf);
  return [node.path?.original === "concat" ? node.params.flatMap(keysOf).join("") : "*"];
}

const usesInTemplate = (file): Use[] =>
  nodesOf(Handlebars.parse(read(file)))
    .filter(({ path }) => path?.original === "ol")
    .flatMap(({ params, hash }) =>
      keysOf(params[0]).map((key) => ({ file, key: `OL.${key}`, given: hash?.pairs.map((pair) => pair.key) ?? [] })),
    );

export const uses = [
  ...filesIn("src", ".ts").flatMap(usesInSource),
  ...filesIn("templates", ".hbs").flatMap(usesInTemplate),
];
