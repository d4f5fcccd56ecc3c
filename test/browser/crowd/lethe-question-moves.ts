// Asking the table what could go wrong, in The Waters of Lethe.
import { canAct, isAtHelp, remembered, threatsOf, type Question, type State } from "./lethe-model.ts";
import { mayRoll, onPanel, onSurvivor, planRoll, type Change } from "./lethe-offers.ts";
import type { Move } from "./outcomes.ts";
import { CHARACTERS, characterOf, isGM } from "./people.ts";
import type { Offer, Offering } from "./rounds.ts";

/** So few that users often think of the same one. */
const IDEAS = ["Threat 1", "Threat 2", "Threat 3", "Threat 4"];

const close: Change = (survivor) => void (survivor.question = null);

const ask = onSurvivor("anyone", ({ name, survivor, user, serial }) => {
  if (isGM(user) || survivor.question || !canAct(survivor)) return false;
  const attempt = `Attempt ${serial}`;
  const [trait] = remembered(survivor);
  const question = { attempt, isSettled: false, using: [trait], push: false, suggestions: [] };
  return {
    kind: "ask",
    text: `ask about ${attempt}`,
    act: {
      prepare: [
        { window: name, name: trait },
        { window: "Action", name: "What do you attempt", type: attempt },
      ],
      press: { window: "Action", name: "Ask the table" },
    },
    changes: [(survivor) => void (survivor.question = structuredClone(question))],
  };
});

const withdraw = onSurvivor("anyone", ({ name, survivor: { question }, user }) => {
  if (!question) return false;
  const asks = question.suggestions.some(({ author }) => author !== user) ? "Others have answered" : undefined;
  const act = { press: { ...onPanel(name, question.attempt), name: "Never mind" }, asks };
  return { kind: "withdraw a question", text: `withdraw ${question.attempt}`, act, changes: [close] };
});

const answer = onSurvivor("anyone", (choice) => {
  const { name, survivor } = choice;
  const { question } = survivor;
  if (!question || !isAtHelp(question) || !mayRoll(survivor)) return false;
  const { faces, visibility, text, changes } = planRoll(choice, question.attempt, threatsOf(question), question);
  const [record, post] = changes;
  const press = { ...onPanel(name, question.attempt), name: faces.length > 0 ? "Roll" : "Act without dice" };
  return {
    kind: "roll in answer",
    text,
    act: { press, visibility, faces },
    changes: [(...args) => void [close, record].map((change) => change(...args)), post],
    wholeBeside: ["roll in answer"],
  };
});

interface OnCard {
  kind: string;
  text: string;
  press: { name: string; type?: string };
  prepare?: string;
  change: (question: Question) => unknown;
}

/** A move on anybody's question. It comes to nothing if the question closes at the same moment. */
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
      act: {
        prepare: made.prepare ? [{ ...onPanel(name, attempt), name: made.prepare }] : [],
        press: { ...onPanel(name, attempt), ...made.press },
      },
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

const leads = (user: string, name: string) => isGM(user) || name === characterOf(user);

const suggest = onCard(({ user, chance }, seen, name) => {
  const text = chance.pick(IDEAS);
  const same = withText(seen, text);
  if (same.length > 1 || isAtHelp(seen)) return false;
  const isChosen = leads(user, name);
  const add = ({ suggestions }: Question) => suggestions.push({ text, author: user, isChosen });
  // Naming a threat that is already there adds nothing, unless that makes it stand. A player then posts it again.
  const choose = isGM(user) || same[0]?.author === user ? setChosen(text, true) : add;
  const repeat = isChosen && !same[0]?.isChosen ? choose : () => {};
  const press = { name: "Suggest a threat", type: text };
  return { kind: "suggest", text: `suggest ${text}`, press, change: same.length > 0 ? repeat : add };
});

const tick = onCard(({ user, chance }, seen) => {
  const suggestion =
    isGM(user) && !isAtHelp(seen) && chance.pick(unique(seen).filter(({ isChosen }) => !isChosen || chance.odds(0.3)));
  if (!suggestion) return false;
  const { text, isChosen } = suggestion;
  const kind = isChosen ? "untick" : "tick";
  return {
    kind,
    text: `${kind} ${text}`,
    press: { name: text },
    change: setChosen(text, !isChosen),
  };
});

const retract = onCard(({ user, chance }, seen, name) => {
  const own = unique(seen).filter(
    ({ author, isChosen }) => author === user && (!isChosen || name === characterOf(user)),
  );
  const { text } = (!isGM(user) && !isAtHelp(seen) && chance.pick(own)) || {};
  const change = (question: Question) =>
    (question.suggestions = question.suggestions.filter((other) => other.text !== text));
  return (
    !!text && {
      kind: "withdraw a suggestion",
      text: `withdraw ${text}`,
      prepare: `Reword: ${text}`,
      press: { name: `Withdraw: ${text}` },
      change,
    }
  );
});

const settle = onCard(({ user, chance }, seen, name) => {
  if (!leads(user, name) || threatsOf(seen).length === 0 || (seen.isSettled && chance.odds(0.8))) return false;
  const [label, isSettled] = [seen.isSettled ? "Back" : "Next", !seen.isSettled];
  const change = (question: Question) => Object.assign(question, { isSettled });
  return { kind: "change the step", text: `press ${label}`, press: { name: label }, change };
});

const help = onCard(({ state, user, chance }, seen, name) => {
  if (name !== characterOf(user) || !isAtHelp(seen)) return false;
  const traits = remembered(state.survivors[name]);
  const before = traits.filter((trait) => seen.using.includes(trait));
  const label = chance.pick(before.length < 3 ? [...traits, "Push", "Push"] : traits);
  const using = traits.filter((trait) => before.includes(trait) !== (trait === label));
  const push = using.length < 3 && (seen.push && before.length < 3) !== (label === "Push");
  const change = (question: Question) => Object.assign(question, { using, push });
  return { kind: "tick what helps", text: `tick ${label}`, press: { name: label }, change };
});

export const QUESTION_OFFERINGS: Offering<State>[] = [
  [5, ask],
  [2, withdraw],
  [14, answer],
  [6, suggest],
  [10, tick],
  [4, retract],
  [12, settle],
  [8, help],
];
