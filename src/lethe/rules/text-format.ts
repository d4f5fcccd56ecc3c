// Journeys and survivors as text.
import { derivedId } from "../../rules/records.ts";
import { fieldNamed, type Labels, type TextFormat, type WrittenField } from "../../rules/text-format.ts";
import { TRAIT_KINDS } from "./pool.ts";
import { listThreats, MAX_READY_THREATS, type ReadyThreat } from "./threats.ts";

const LABELS: Labels = {
  situation: ["Situation", "Situation", "Situación", "Situation", "Situazione", "Situação"],
  survivor: [
    "Survivor",
    "Überlebender|Überlebende",
    "Superviviente",
    "Survivant|Survivante",
    "Superstite",
    "Sobrevivente",
  ],
  threat: [
    "Threat|Threats",
    "Bedrohung|Bedrohungen",
    "Amenaza|Amenazas",
    "Menace|Menaces",
    "Minaccia|Minacce",
    "Ameaça|Ameaças",
  ],
  inPart: ["In part|Partly|Partial", "Teilweise|Zum Teil", "En parte", "En partie", "In parte", "Em parte"],
  traits: ["Traits", "Eigenschaften|Merkmale", "Rasgos", "Traits", "Tratti", "Traços"],
  // The French for "noun" and for "name" is the same word, so a rarer one is written.
  noun: ["Noun", "Substantiv|Nomen", "Sustantivo", "Substantif|Nom|Nom commun", "Sostantivo", "Substantivo"],
  adjective: ["Adjective|Adj", "Adjektiv", "Adjetivo", "Adjectif", "Aggettivo", "Adjetivo"],
  verb: ["Verb", "Verb", "Verbo", "Verbe", "Verbo", "Verbo"],
};

export const LETHE_FORMAT: TextFormat = {
  id: "lethe",
  names: ["The Waters of Lethe", "Waters of Lethe", "Lethe"],
  labels: LABELS,

  story: { type: "journey", fields: {}, read: () => ({}), write: () => [] },

  step: {
    type: "situation",
    tags: [],
    signs: ["threat"],
    fields: { threat: { limit: MAX_READY_THREATS, details: ["inPart"], isPublic: true } },
    read(fields, reader) {
      const threats = fields.map((field, index): [string, ReadyThreat] => {
        const [name, sort] = [reader.line(field), index + 1];
        return [derivedId(name, sort), { name, inPart: reader.line(fieldNamed(field.details, "inPart")), sort }];
      });
      return { threats: Object.fromEntries(threats) };
    },
    write(system, writer) {
      // The system data is a situation's.
      const threats = listThreats(system.threats as Record<string, ReadyThreat>);
      const after = threats.flatMap(({ name, inPart }): WrittenField[] => [
        ["threat", writer.line(name)],
        ["inPart", writer.line(inPart)],
      ]);
      return { tag: "", before: [], after };
    },
  },

  character: {
    type: "survivor",
    fields: Object.fromEntries(TRAIT_KINDS.map((kind) => [kind, { details: ["icon"] }])),
    shortForm: TRAIT_KINDS,
    example: TRAIT_KINDS,
    read: (fields, reader) =>
      TRAIT_KINDS.flatMap((kind) => fieldNamed(fields, kind) ?? []).map((field) => {
        const { name, description } = reader.described(field);
        const img = reader.picture(fieldNamed(field.details, "icon"));
        return { name, type: "trait", ...(img && { img }), system: { kind: field.label, description } };
      }),
    write: (items, writer) =>
      TRAIT_KINDS.flatMap((kind) => items.find(({ system }) => system.kind === kind) ?? []).flatMap(
        ({ name, type, img, system }): WrittenField[] => [
          [String(system.kind), writer.described({ name, description: String(system.description) })],
          ["icon", writer.picture(img, type, String(system.kind))],
        ],
      ),
  },
};
