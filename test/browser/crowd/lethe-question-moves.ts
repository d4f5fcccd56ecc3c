// Asking the table what could go wrong, in The Waters of Lethe.
import { canAct, remembered, threatsOf, type Question, type State } from "./lethe-model.ts";
import { mayRoll, onSurvivor, planRoll, type Change } from "./lethe-offers.ts";
import type { Move } from "./outcomes.ts";
import { CHARACTERS, characterOf, isGM, VISIBILITIES } from "./people.ts";
import type { Offer, Offering } from "./rounds.ts";

/** So few that users often think of the same one. */
const IDEAS = ["Threat 1", "Threat 2", "Threat 3", "Threat 4"];

const close: Change = (survivor) => void (survivor.question = null);

const ask = onSurvivor("anyone", ({ name, survivor, user, chance, serial }) => {
  if (isGM(user) || survivor.question || !canAct(survivor)) return false;
  const attempt = `Attempt ${serial}`;
  const own = chance.odds(0.4) ? [chance.pick(IDEAS)] : [];
  const visibility = chance.pick(VISIBILITIES);
  const suggestions = own.map((text) => ({ text, author: user, isChosen: true }));
  return {
    kind: "ask",
    text: `ask about ${attempt} with [${own.join()}], while rolls are ${visibility}`,
    act: {
      prepare: [
        { window: name, name: "Never mind", isLeftover: true },
        { window: name, name: remembered(survivor)[0] },
        { window: name, row: "A new action", name: "What do you attempt", type: attempt },
        ...own.map((type) => ({ window: name, name: "What could go wrong?", type })),
      ],
      press: { window: name, name: "Ask the table" },
      asks: visibility === "public" ? undefined : "Everyone will see the attempt",
      visibility,
    },
    changes: [(survivor) => void (survivor.question = structuredClone({ attempt, suggestions }))],
    vetoable: own.length + 1,
  };
});

const withdraw = onSurvivor("anyone", ({ survivor, user, place }) => {
  const { question } = survivor;
  if (!question || !(isGM(user) || canAct(survivor))) return false;
  const act = { press: { ...place, name: isGM(user) ? `Withdraw: ${question.attempt}` : "Never mind" } };
  return { kind: "withdraw a question", text: `withdraw ${question.attempt}`, act, changes: [close] };
});

const answer = onSurvivor("anyone", (choice) => {
  const { name, survivor } = choice;
  const { question } = survivor;
  if (!question || threatsOf(question).length === 0 || !mayRoll(survivor)) return false;
  const { using, push, faces, visibility, text, changes } = planRoll(choice, question.attempt, threatsOf(question));
  const [record, post] = changes;
  const tick = (label: string, isOn: boolean) => ({ window: name, row: "What helps", name: label, isOn });
  return {
    kind: "roll in answer",
    text,
    act: {
      prepare: [
        { window: "chat", attempt: question.attempt, name: "Go to the roll" },
        ...remembered(survivor).map((trait) => tick(trait, using.includes(trait))),
        tick("Push", push),
      ],
      press: { window: name, row: "A new action", name: faces.length > 0 ? "Roll" : "Act without dice" },
      visibility,
      faces,
    },
    changes: [(...args) => void [close, record].map((change) => change(...args)), post],
    wholeBeside: ["roll in answer"],
  };
});

interface OnCard {
  kind: string;
  text: string;
  press: { name: string; type?: string };
  change: (question: Question) => unknown;
}

/** A move on the card of anybody's question. It comes to nothing if the question closes at the same moment. */
const onCard =
  (plan: (offer: Offer<State>, question: Question, name: string) => OnCard | false): Offering<State>[1] =>
  (offer): Move<State> | false => {
    const { survivors } = offer.state;
    const name = offer.chance.pick(CHARACTERS.filter((name) => survivors[name].question));
    const made = name && plan(offer, survivors[name].question, name);
    if (!made) return false;
    const { attempt } = survivors[name].question;
    const step = ({
      survivors: {
        [name]: { question },
      },
    }: State) => void (question && made.change(question));
    return {
      kind: made.kind,
      text: `${made.text} on the question of ${attempt}`,
      subject: `${name}'s question`,
      act: { press: { window: "chat", attempt, ...made.press } },
      steps: [step],
      mayCut: true,
      vetoable: 1,
    };
  };

const withText = ({ suggestions }: Question, text: string) => suggestions.filter((other) => other.text === text);

/** Two who suggest the same at the same moment leave two lines, whose buttons have one name. */
const unique = (question: Question) => question.suggestions.filter(({ text }) => withText(question, text).length === 1);

const setChosen = (text: string, isChosen: boolean) => (question: Question) =>
  Object.assign(withText(question, text)[0] ?? {}, { isChosen });

const suggest = onCard(({ user, chance }, seen) => {
  const text = chance.pick(IDEAS);
  const same = withText(seen, text);
  if (same.length > 1) return false;
  const add = ({ suggestions }: Question) => suggestions.push({ text, author: user, isChosen: isGM(user) });
  // Naming a threat that is already there adds nothing, though from a GM it counts as a tick.
  const repeat = isGM(user) && !same[0]?.isChosen ? setChosen(text, true) : () => {};
  const press = { name: "Suggest a threat", type: text };
  return { kind: "suggest", text: `suggest ${text}`, press, change: same.length > 0 ? repeat : add };
});

const tick = onCard(({ user, chance }, seen) => {
  const suggestion = isGM(user) && chance.pick(unique(seen).filter(({ isChosen }) => !isChosen || chance.odds(0.3)));
  if (!suggestion) return false;
  const { text, isChosen } = suggestion;
  const kind = isChosen ? "untick" : "tick";
  return {
    kind,
    text: `${kind} ${text}`,
    press: { name: `Make it a threat: ${text}` },
    change: setChosen(text, !isChosen),
  };
});

const retract = onCard(({ user, chance }, seen, name) => {
  const own = unique(seen).filter(
    ({ author, isChosen }) => author === user && (!isChosen || name === characterOf(user)),
  );
  const { text } = (!isGM(user) && chance.pick(own)) || {};
  const change = (question: Question) =>
    (question.suggestions = question.suggestions.filter((other) => other.text !== text));
  return (
    !!text && { kind: "withdraw a suggestion", text: `withdraw ${text}`, press: { name: `Withdraw: ${text}` }, change }
  );
});

export const QUESTION_OFFERINGS: Offering<State>[] = [
  [5, ask],
  [2, withdraw],
  [14, answer],
  [6, suggest],
  [10, tick],
  [4, retract],
];
