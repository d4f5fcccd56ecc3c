// A name that only the table has would pass every test here, and fail in Foundry.
import { expect, test } from "../support/index.ts";
import { globalsOf, missingFromTypes, namesIn } from "./names.ts";

/** The types are 13's. Each of these is in the types for 14, unless it says otherwise. */
const ONLY_ON_14 = [
  "ACTIVE_EFFECT_SHOW_ICON",
  "detached",
  "FOG_EXPLORATION_MODES",
  "Level", // Its entry in CONFIG is only half typed there.
  "levels", // In a Scene's metadata there, but not yet in its schema.
  "mode", // A Scene's `fog.mode`, which modules for 14 read.
  "operators",
  "showIcon",
  "windowId",
];

/** On 13 the table has these too, but they throw or are never called. */
const GUARDED_ON_13 = [
  "_onDropActiveEffect",
  "applyMode", // Systems for 14 call it.
  "detachWindow",
  "isDirty",
  "save",
];

/** Foundry 13 has these. The types that we install leave them out or misspell them, and later ones have them. */
const UNTYPED_ON_13 = [
  "_headerControlButtons",
  "attributeChangedCallback",
  "content",
  "deleteMessage",
  "message",
  "observedAttributes",
  "open",
  "postOne",
  "renderBatch",
  "scrollBottom",
  "updateMessage",
];

const FROM_MODULES = ["dice3d"];

const TABLES_OWN =
  `_admit _children _clean _covers _difference _draw _drawPacks _collections _element _embedded _empty _fault
  _hotbar _html _listen _load _model _onWrite _picture _receive _reindex _toasts`.split(/\s+/);

/** What these hold is the system's or the world's, or is listed by another path. */
const UNOPENED =
  /^(game\.(system|user|i18n\.translations)|foundry\.(CONST|abstract\.Document))$|\.(documentClass|system|ownership|flags)$/;

const list = (root: string, value) => namesIn(root, value, (path) => UNOPENED.test(path));

/** Members that no class shows, such as a document's fields, as `[name, its type, a value]`. */
async function samplesOf({ foundry, game, globals }) {
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  const app = await new (HandlebarsApplicationMixin(ApplicationV2))().render({ force: true });
  const roll = await new globals.Roll("1d6").evaluate();
  const documents = Object.entries(foundry.documents)
    .filter(([kind]) => kind !== "collections")
    .map(([kind, Class]) => {
      const data = { name: "A", type: Class.TYPES.at(-1), range: [1, 1] };
      return [`a${kind}`, `${kind}.Implementation`, new Class(data)];
    });
  const [api, elements] = ["typeof foundry.applications.api", "typeof foundry.applications.elements"];
  const { customElements } = globals.window;
  return [
    // 13's types have no Level to compare one with.
    ...documents.filter(([name]) => name !== "aLevel"),
    ["aPack", 'foundry.documents.collections.CompendiumCollection<"Actor">', game.packs.contents[0]],
    ["aRoll", "Roll", roll],
    ["aDie", "foundry.dice.terms.Die", roll.dice[0]],
    ["anApp", `InstanceType<ReturnType<${api}.HandlebarsApplicationMixin<${api}.ApplicationV2>>>`, app],
    ["itsWindow", 'foundry.applications.api.ApplicationV2["window"]', app.window],
    ["Editor", `${elements}.HTMLProseMirrorElement`, customElements.get("prose-mirror")],
  ];
}

const ownerOf = (path: string) => path.split(".").slice(0, -1).join(".");

test("every name that the table offers is in Foundry's types, and a planted one is not", async ({ table }) => {
  const names = ["String.prototype.slugify"];
  // The system adds to these during `init`.
  const prepare = (globals) => {
    for (const root of ["foundry", "CONST", "CONFIG", "Hooks"]) names.push(...list(root, globals[root]));
  };
  const gm = await table.join("Gamemaster", { prepare });
  gm.game.users.activeGm = null;
  const samples = await samplesOf(gm);
  names.push(...globalsOf(gm), ...list("game", gm.game), ...list("ui", gm.ui));
  for (const [root, , value] of samples) names.push(...list(root, value));

  // A type that takes any name would prove nothing, so each owner is also asked for one that cannot exist.
  const probes = [...new Set(names.map(ownerOf))].filter(Boolean).map((owner) => `${owner}.noSuchName`);
  const declarations = samples.map(([root, type]) => `declare const ${root}: ${type};`).join("\n");
  const missing = new Set(missingFromTypes([...names, ...probes], declarations));
  expect(probes.filter((probe) => !missing.has(probe))).toEqual([]);

  const isInsideMissing = (path: string) =>
    path !== "" && (missing.has(ownerOf(path)) || isInsideMissing(ownerOf(path)));
  const faults = [...missing].filter((path) => !probes.includes(path) && !isInsideMissing(path));
  const known = [
    GUARDED_ON_13,
    UNTYPED_ON_13,
    FROM_MODULES,
    TABLES_OWN,
    table.generation === 14 ? ONLY_ON_14 : [],
  ].flat();
  const lastWord = (path: string) => path.split(".").at(-1);
  expect(faults.filter((path) => !known.includes(lastWord(path)))).toEqual(["game.users.activeGm"]);
  expect(
    known.filter((word) => !faults.map(lastWord).includes(word)),
    "listed without need",
  ).toEqual([]);
});
