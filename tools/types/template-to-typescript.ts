// Translates a Handlebars template into a TypeScript function that reads the same properties and calls the same
// helpers. The function never runs. Compiling it checks the template against the type of its view.
import Handlebars from "handlebars";

type Node = hbs.AST.Node;

interface Nodes {
  BlockStatement: hbs.AST.BlockStatement;
  MustacheStatement: hbs.AST.MustacheStatement;
  PartialStatement: hbs.AST.PartialStatement;
  PathExpression: hbs.AST.PathExpression;
  SubExpression: hbs.AST.SubExpression;
}

const is = <Type extends keyof Nodes>(node: Node | undefined, type: Type): node is Nodes[Type] => node?.type === type;

interface Scope {
  /** How many `each` and `with` blocks are open. The context of each is a variable named `context<depth>`. */
  depth: number;
  /** The variable behind `@root`. */
  root: string;
  /** The variable behind each name that `as |name|` has given. */
  blockParams: Record<string, string>;
}

/** These are written as operators, so that they narrow types as they would in TypeScript. */
const OPERATORS: Record<string, (args: string[]) => string> = {
  eq: (args) => args.join(" === "),
  ne: (args) => args.join(" !== "),
  and: (args) => args.join(" && "),
  or: (args) => args.join(" || "),
  not: ([value]) => `!${value}`,
  ifThen: ([test, yes, no]) => `${test} ? ${yes} : ${no}`,
  concat: (args) => `\`${args.map((arg) => `\${${arg}}`).join("")}\` as const`,
};

function path({ data, depth, parts, original }: hbs.AST.PathExpression, scope: Scope): string {
  const [first = "", ...rest] = parts;
  if (data) return first === "root" ? [scope.root, ...rest].join(".") : `loop.${first}`;
  const blockParam = original.startsWith(first) ? scope.blockParams[first] : undefined;
  return (blockParam ? [blockParam, ...rest] : [`context${scope.depth - depth}`, ...parts]).join(".");
}

function hash(node: hbs.AST.Hash | undefined, scope: Scope): string[] {
  return node ? [`{ ${node.pairs.map(({ key, value }) => `${key}: ${expression(value, scope)}`).join(", ")} }`] : [];
}

function expression(node: Node, scope: Scope): string {
  if (is(node, "PathExpression")) return path(node, scope);
  if (!is(node, "SubExpression") && !is(node, "MustacheStatement")) {
    return "original" in node ? JSON.stringify(node.original) : "undefined";
  }
  if (!node.params.length) return expression(node.path, scope);
  const helper = is(node.path, "PathExpression") ? node.path.original : "";
  const args = node.params.map((param) => expression(param, scope));
  const operator = OPERATORS[helper];
  return operator ? `(${operator(args)})` : `${helper}(${[...args, ...hash(node.hash, scope)].join(", ")})`;
}

export interface Translation {
  /** The name after `@view` in the template's first comment. */
  view: string;
  /** The function's body, with each statement on the line that it has in the template. */
  lines: string[];
}

export function translate(template: string, { isPartial }: { isPartial: boolean }): Translation {
  const view = /^{{! @view (\w+) }}/.exec(template)?.[1];
  if (!view) throw new Error("its first line must name its view, as in {{! @view TrackerView }}");
  const lines = template.split("\n").map(() => "");
  const write = (line: number, code: string): void => void (lines[line - 1] += `${code} `);

  function block({ path: helper, params: [param], program, inverse, loc }: hbs.AST.BlockStatement, scope: Scope): void {
    const subject = param ? expression(param, scope) : "undefined";
    const variable = `context${scope.depth + 1}`;
    const openings: Record<string, string> = {
      if: `if (${subject}) {`,
      unless: `if (!${subject}) {`,
      with: `if (${subject}) { const ${variable} = ${subject};`,
      each: `if (${subject}.length) for (const ${variable} of ${subject}) {`,
    };
    write(loc.start.line, openings[helper.original] ?? `if (${helper.original}()) {`);
    // The types of Handlebars omit that these are undefined where the template has none.
    const [name] = (program.blockParams as string[] | undefined) ?? [];
    const blockParams = { ...scope.blockParams, ...(name && { [name]: variable }) };
    statements(
      program,
      ["with", "each"].includes(helper.original) ? { ...scope, depth: scope.depth + 1, blockParams } : scope,
    );
    if (inverse) {
      write(inverse.body[0]?.loc.start.line ?? loc.end.line, "} else {");
      statements(inverse, scope);
    }
    write(Math.max(loc.end.line, lines.findLastIndex(Boolean) + 1), "}");
  }

  function statements(program: hbs.AST.Program, scope: Scope): void {
    for (const node of program.body) {
      if (is(node, "BlockStatement")) block(node, scope);
      else if (is(node, "MustacheStatement")) {
        // Users' text must stay text, so a triple stash is an error: there is no function of that name.
        write(node.loc.start.line, `${node.escaped ? "print" : "unescaped"}(${expression(node, scope)});`);
      } else if (is(node, "PartialStatement") && is(node.name, "PathExpression")) {
        const [context] = node.params;
        const [view] = [...hash(node.hash, scope), context ? expression(context, scope) : `context${scope.depth}`];
        write(node.loc.start.line, `partials["${node.name.original}"](${view});`);
      }
    }
  }

  // In a partial, @root would be the view of whichever template includes it, so there it is an error.
  const root = isPartial ? "noRootInPartials" : "context0";
  statements(Handlebars.parse(template), { depth: 0, root, blockParams: {} });
  return { view, lines };
}
