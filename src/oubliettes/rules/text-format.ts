// Campaigns and delvers as text.
import {
  fieldNamed,
  type Described,
  type Field,
  type FieldReader,
  type FieldWriter,
  type ItemData,
  type SystemData,
  type TextFormat,
  type WrittenField,
} from "../../rules/text-format.ts";
import { MAX_CAMPAIGN_LENGTH, USUAL_CAMPAIGN_LENGTH } from "./campaign.ts";
import type { Outcome } from "./outcome.ts";
import { MAX_ALLOWANCE, USUAL_ALLOWANCE } from "./tally.ts";
import { LABELS } from "./text-labels.ts";

const OUTCOMES: readonly Outcome[] = ["failure", "draw", "win", "bigWin"];

/** The kind of bonus that each of a delver's labels makes. */
const BONUS_KINDS: Readonly<Record<string, string>> = {
  goodAt: "skill",
  carries: "possession",
  ally: "ally",
  ability: "ability",
  reward: "other",
};

/** The type of item that each of the other labels makes. */
const ITEM_TYPES: Readonly<Record<string, string>> = { badAt: "flaw", wants: "goal", scar: "wound" };

const MAX_TRAITS_OF_A_KIND = 100;

type Reward = Described & { img: string; kind: string; grantsDie: boolean };

type PreparedScene = {
  dangerous: boolean;
  allowance: number;
  hindrance: string;
  liftedBy: string;
  opening: string;
  outcomes: Record<string, string>;
  leadsTo: Record<string, string>;
  reward: Reward;
};

function readReward(field: Field | undefined, reader: FieldReader): Reward {
  const blank = { name: "", description: "", img: "", kind: "possession", grantsDie: true };
  if (!field) return blank;
  const { name, description } = reader.described(field);
  const ready = description || field.details.length ? undefined : reader.reward(name);
  if (ready?.type === "bonus") {
    const { kind = blank.kind, description = "", grantsDie = true }: Partial<Reward> = ready.system;
    return { name, description, img: ready.img ?? "", kind, grantsDie };
  }
  return {
    name,
    description,
    img: reader.picture(fieldNamed(field.details, "icon")) ?? "",
    kind: reader.choice(fieldNamed(field.details, "kind"), Object.values(BONUS_KINDS)) ?? blank.kind,
    grantsDie: reader.yesOrNo(fieldNamed(field.details, "die")) ?? true,
  };
}

function writeReward(reward: Reward, writer: FieldWriter): WrittenField[] {
  if (!reward.name.trim()) return [];
  return [
    ["reward", writer.described(reward)],
    ["kind", writer.word(reward.kind)],
    ["die", reward.grantsDie ? "" : writer.word("no")],
    ["icon", writer.picture(reward.img)],
  ];
}

function readScene(fields: readonly Field[], reader: FieldReader, tag: string): PreparedScene {
  const field = (label: string): Field | undefined => fieldNamed(fields, label);
  const nextAfter = (outcome: Outcome): string =>
    reader.reference("step", fieldNamed(field(outcome)?.details ?? [], "leadsTo"));
  return {
    // Only a dangerous scene has an outcome, so that decides where the heading does not.
    dangerous: tag ? tag === "dangerous" : OUTCOMES.some(field),
    allowance: reader.number(field("actions"), MAX_ALLOWANCE) ?? USUAL_ALLOWANCE,
    hindrance: reader.line(field("hindrance")),
    liftedBy: reader.reference("asset", field("liftedBy")),
    opening: reader.text(field("opening")),
    outcomes: Object.fromEntries(OUTCOMES.map((outcome) => [outcome, reader.html(field(outcome))])),
    leadsTo: Object.fromEntries(OUTCOMES.map((outcome) => [outcome, nextAfter(outcome)])),
    reward: readReward(field("reward"), reader),
  };
}

function readTrait(field: Field, reader: FieldReader): ItemData {
  const { label, details } = field;
  const { name, description } = reader.described(field);
  const img = reader.picture(fieldNamed(details, "icon"));
  const system: SystemData = { description };
  const kind = BONUS_KINDS[label];
  if (kind) Object.assign(system, { kind, grantsDie: reader.yesOrNo(fieldNamed(details, "die")) ?? true });
  if (label === "wants") system.achieved = reader.yesOrNo(fieldNamed(details, "achieved")) ?? false;
  return { name, type: ITEM_TYPES[label] ?? "bonus", ...(img && { img }), system };
}

function writeTrait({ name, type, img, system }: ItemData, writer: FieldWriter): WrittenField[] {
  const [labels, wanted] = type === "bonus" ? [BONUS_KINDS, system.kind] : [ITEM_TYPES, type];
  const label = Object.keys(labels).find((key) => labels[key] === wanted) ?? "reward";
  return [
    [label, writer.described({ name, description: String(system.description) })],
    ["die", system.grantsDie === false ? writer.word("no") : ""],
    ["achieved", system.achieved ? writer.word("yes") : ""],
    ["icon", writer.picture(img, type, BONUS_KINDS[label] ?? label)],
  ];
}

export const OUBLIETTES_FORMAT: TextFormat = {
  id: "oubliettes",
  names: ["Ouroboros & Oubliettes", "Oroborous & Oubliettes", "Oubliettes", "Ouroboros", "Oroborous", "O&O"],
  labels: LABELS,

  story: {
    type: "campaign",
    fields: { length: {}, odds: {} },
    read: (fields, reader) => ({
      length: reader.range(fieldNamed(fields, "length"), MAX_CAMPAIGN_LENGTH) ?? { ...USUAL_CAMPAIGN_LENGTH },
      // Version 0.2.0 always wrote the length, and wrote no line for odds that were shown.
      showsOdds: reader.yesOrNo(fieldNamed(fields, "odds")) ?? !!fieldNamed(fields, "length"),
    }),
    write(system, writer) {
      // The system data is a campaign's.
      const { min, max } = system.length as { min: number; max: number };
      return [
        ["length", min === max ? `${min}` : `${min}-${max}`],
        ["odds", system.showsOdds ? "" : writer.word("no")],
      ];
    },
  },

  step: {
    type: "scene",
    tags: ["casual", "dangerous"],
    signs: ["hindrance", "draw", "win", "bigWin"],
    fields: {
      actions: {},
      hindrance: { isPublic: true },
      liftedBy: {},
      opening: {},
      ...Object.fromEntries(
        OUTCOMES.map((outcome) => [outcome, { isRich: true, isPublic: true, details: ["leadsTo"] }]),
      ),
      reward: { isPublic: true, details: ["kind", "die", "icon"] },
    },
    read: readScene,
    write(system, writer) {
      // The system data is a scene's.
      const { dangerous, allowance, hindrance, liftedBy, opening, outcomes, leadsTo, reward } = system as PreparedScene;
      return {
        tag: dangerous ? "dangerous" : "casual",
        before: [
          ["actions", allowance === USUAL_ALLOWANCE ? "" : `${allowance}`],
          ["hindrance", writer.line(hindrance)],
          ["liftedBy", writer.reference(liftedBy)],
        ],
        after: [
          ["opening", writer.text(opening)],
          ...OUTCOMES.flatMap((outcome): WrittenField[] => {
            const next = writer.reference(leadsTo[outcome] ?? "");
            return [
              [outcome, writer.html(outcomes[outcome] ?? ""), !!next],
              ["leadsTo", next],
            ];
          }),
          ...writeReward(reward, writer),
        ],
      };
    },
  },

  character: {
    type: "delver",
    fields: {
      ...Object.fromEntries(
        Object.keys(BONUS_KINDS).map((label) => [label, { limit: MAX_TRAITS_OF_A_KIND, details: ["die", "icon"] }]),
      ),
      badAt: { limit: MAX_TRAITS_OF_A_KIND, details: ["icon"] },
      wants: { limit: MAX_TRAITS_OF_A_KIND, details: ["achieved", "icon"] },
      scar: { limit: MAX_TRAITS_OF_A_KIND, details: ["icon"] },
    },
    shortForm: [],
    example: ["goodAt", "badAt", "carries", "wants"],
    read: (fields, reader) => fields.map((field) => readTrait(field, reader)),
    write: (items, writer) => items.flatMap((item) => writeTrait(item, writer)),
  },
};
