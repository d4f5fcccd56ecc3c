// Runs the bundles with globals of their own. Each is compiled once, as a function whose parameters are those globals.
// Unlike a vm context, this shares Object and Error with the test, so values pass both ways as they are.
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { compileFunction, runInThisContext } from "node:vm";
import Handlebars from "handlebars";
import { Window } from "happy-dom";
import { inject } from "vitest";
import { ROOT } from "../../../tools/project.ts";
import "./polyfills.ts";

const BUNDLES = inject("bundles");

function remembered(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

const fileAt = remembered((path) => inject("translations")[path] ?? readFileSync(join(ROOT, path), "utf8"));

const precompiled = remembered((text) =>
  runInThisContext(`(${Handlebars.precompile(text, { preventIndent: true }) as string})`),
);

const wordsOf = remembered((code) => new Set(code.match(/[\w$]+/g)));

const compiled = remembered(() => new Map());

function run(code: string, filename: string, scope: object) {
  const names = Object.keys(scope).filter((name) => wordsOf(code).has(name));
  const [versions, key] = [compiled(code), names.join()];
  // The block lets the code declare a name that is also a global.
  if (!versions.has(key)) versions.set(key, compileFunction(`"use strict"; {\n${code}\n}`, names, { filename }));
  return versions.get(key)(...names.map((name) => scope[name]));
}

/** Runs a bundle in a scope, and gives what it exports. */
export function runBundle(name: "page" | "system", scope) {
  const exports = {};
  run(BUNDLES[name].code, `${name}.bundle`, { ...scope, exports });
  return exports;
}

const mapOf = remembered((name) => new SourceMap(JSON.parse(BUNDLES[name].map)));

/** Turns the places in a stack trace from the bundles into the source files. */
export const inSource = (stack: string) =>
  stack.replace(/(page|system)\.bundle:(\d+):(\d+)/g, (place, name, line, column) => {
    const { originalSource, originalLine, originalColumn } = mapOf(name).findEntry(line - 2, column - 1);
    if (!originalSource) return place;
    return `${join(ROOT, originalSource.replace(/^(\.\.\/)+/, ""))}:${originalLine + 1}:${originalColumn + 1}`;
  });

/** What a page takes from its window, beside the classes of nodes and events. */
const FROM_WINDOW = [
  "document",
  "location",
  "navigator",
  "CSS",
  "DataTransfer",
  "DOMParser",
  "Image",
  "Node",
  "Element",
  "DocumentFragment",
  "Text",
];

let domNames: string[] | undefined;

/** A blank page and its globals. `own` gives the socket, the timers, the storage and the ways to report an error. */
export function newScope(own, dataFolder = "") {
  const window = new Window({ url: "http://localhost/game", settings: { errorCapture: "disabled" } });
  window.document.body.innerHTML = '<header id="masthead"><h1></h1></header><main id="windows"></main>';
  domNames ??= [...FROM_WINDOW, ...Object.keys(window).filter((name) => /^HTML\w*Element$|Event$/.test(name))];

  // Helpers and partials are the client's own, and only the compiling is shared.
  const handlebars = Handlebars.create();
  handlebars.compile = (text) => handlebars.template(precompiled(text));

  const scope = {
    ...Object.fromEntries(domNames.map((name) => [name, window[name]])),
    ...own,
    window,
    innerWidth: 1280,
    innerHeight: 720,
    matchMedia: (query) => window.matchMedia(query),
    getComputedStyle: (element) => window.getComputedStyle(element),
    requestAnimationFrame: (draw) => own.setTimeout(draw, 16),
    require: (name) => ({ handlebars })[name],
    fetch: async (url) => {
      if (!url.startsWith("systems/")) {
        const file = join(dataFolder, decodeURI(url));
        return { ok: existsSync(file), arrayBuffer: async () => new Uint8Array(readFileSync(file)).buffer };
      }
      const text = fileAt(url.replace(/^systems\/[^/]+\//, ""));
      // A file arrives in a later task, as it does over a network.
      await new Promise((arrive) => own.setTimeout(arrive));
      return { ok: true, text: async () => text };
    },
    // A macro is compiled with `new Function`, and must see this client's globals.
    Function: function (...parts) {
      const body = parts.pop();
      return run(`return function (${parts.join()}) {${body}\n};`, "macro", scope);
    },
  };
  return Object.assign(scope, { globalThis: scope });
}
