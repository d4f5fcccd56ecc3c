// What a user can read on their screen. It runs inside the page.
export function installEyes() {
  const { text, all, nameOf, actor, windowOf, rowOf, attemptsIn, showTab, panelTabs, until } = finders;
  const api = () => game.system.api;
  const facesIn = (root) => all(root, "[role=img]").map((die) => Number(die.ariaLabel));

  const chat = () =>
    all(document, "#chat .chat-message").map((card) => {
      const { id, type } = game.messages.get(card.dataset.messageId);
      return { id, type, content: card.querySelector(".message-content") };
    });

  const isHidden = ({ content }) => text(content) === "A hidden action was taken.";

  const RULED = { success: "succeeds without", failure: "fails without", pass: "passes" };

  function readChat() {
    const sorted = (_key, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    const documents = [...game.actors, ...game.messages].map((doc) => [doc.id, JSON.stringify(doc.toObject(), sorted)]);
    const hash = (json) => {
      let sum = 0;
      for (let index = 0; index < json.length; index++) sum = (Math.imul(sum, 31) + json.charCodeAt(index)) | 0;
      return sum;
    };
    const hidden = chat().filter(isHidden);
    return {
      documents: Object.fromEntries(documents.map(([id, json]) => [id, hash(json)])),
      hidden: hidden.length,
      hiddenMarkups: [...new Set(hidden.map(({ content }) => content.innerHTML))],
      lines: chat().flatMap(({ id, type, content }) => {
        const { name, ruling } = game.messages.get(id).system;
        // A ruling is counted as a line, since its card has no attempt to go by.
        if (ruling) return { id, type: "notice", text: `${name} ${RULED[ruling]}` };
        return ["notice", "forgetting", "outcome", "scene"].includes(type) ? { id, type, text: text(content) } : [];
      }),
    };
  }

  const cardsOf = (type, read): string[] =>
    chat()
      .filter((card) => card.type === type && attemptsIn(card.content).length > 0)
      .map(({ content }) => `${text(attemptsIn(content)[0])}: ${read(content)}`)
      .sort();

  async function readOubliettes(delvers: string[], own?: string) {
    const prompt = own ? text(rowOf(await windowOf(own), "Choose the wound")) : "";
    const tracker = await windowOf("campaign");
    const matching = (root, selector, pattern): string[] =>
      all(root, selector)
        .map(nameOf)
        .filter((name) => pattern.test(name));
    const shorten = (line: string) => line.replace(/^Still to choose.*(Vault \d+).*/, "Owes: $1");
    const bonuses = (name) => actor(name).items.contents.flatMap((item) => (item.type === "bonus" ? item.name : []));
    const rows = delvers.map((name) => {
      const row = rowOf(tracker, name);
      const actions = matching(row, "[role=img]", /^Action \d|actions? left$/);
      return [
        name,
        [
          ...actions,
          ...matching(row, "p", /^(Scar: |Out of use: |Still to choose)/)
            .map(shorten)
            .sort(),
        ],
      ];
    });
    const meter = text(tracker.querySelector("[role=status]"));
    return {
      status: api().oubliettes.sceneStatus(),
      meter: [/^\d+/, /\d+(?= actions? (is|are) hidden)/].map((pattern) => Number(meter.match(pattern)?.[0] ?? 0)),
      rows: Object.fromEntries(rows),
      choosing: matching(rowOf(tracker, "Wounds"), "li", /is choosing/)
        .map((line): string => line.split(" ")[0])
        .sort(),
      notNeeded: delvers.filter((name) => matching(tracker, "p", /^Not needed/)[0]?.includes(name)),
      paused: matching(tracker, "span", /^Paused$/).length > 0,
      bonuses: Object.fromEntries(delvers.map((name) => [name, bonuses(name).sort()])),
      rewards: matching(rowOf(tracker, "A lasting reward"), "p", / gains: /).sort(),
      rewardDue: Number(matching(tracker, "summary", /^A reward is still due/)[0]?.match(/\d+/)[0] ?? 0),
      owes: prompt ? Number(prompt.match(/Vault (\d+)/)?.[1]) : null,
      cards: cardsOf("trial", (card) => {
        const words = matching(card, "p", /^(Success|Failure|Did not count.*)$/);
        return [facesIn(card).join(""), ...words].join(" ");
      }),
    };
  }

  const threatsIn = (root) => [...new Set<string>(text(root).match(/Threat (?:[A-C]|\d)/g))].sort();

  function readAction(root, isPanel = false) {
    const words = text(root);
    if (words.includes("Cancelled.")) return "cancelled";
    const threats = all(root, "li").filter((line) => text(line).startsWith("Threat"));
    const placed = threats.map((threat) => facesIn(threat)[0] ?? "-").join("");
    const against = `against ${threatsIn(root).join()}`;
    const dice = isPanel ? root : root.querySelector(".ol-dice");
    if (isPanel || !words.includes("The action succeeds."))
      return `${facesIn(dice)
        .sort((a, b) => a - b)
        .join("")} placing ${placed} ${against}`;
    const [cost = ""] = words.match(/\d+ \+ \d|(?<=The push cost )\d/) ?? [];
    return `confirmed ${placed} ${against} ${cost}`.trim();
  }

  /** Reads the step on the panel, once what an interrupted move left there is cleared away. */
  async function readStep(panel) {
    const shows = (words) => text(panel.querySelector("h2")) === words;
    const [attempt] = attemptsIn(panel).map(text);
    const leftover = () => shows("What could go wrong?") && all(panel, "input, textarea").find(({ value }) => value);
    for (let field = leftover(); field; field = leftover()) {
      const before = panel.innerHTML;
      if (field.localName === "input")
        Object.assign(field, { value: "" }).dispatchEvent(new Event("input", { bubbles: true }));
      else field.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
      await until(() => panel.innerHTML !== before, "an empty field");
    }
    if (shows("What do you attempt?")) return [];
    if (!text(panel.querySelector("h2")).startsWith("What")) return `${attempt}: ${readAction(panel, true)}`;
    const boxes = all(panel, "[role=checkbox]").map(
      (box) => `${text(box)}${box.ariaChecked === "true" ? " ticked" : ""}`,
    );
    return `${attempt}: ${shows("What helps?") ? `against ${threatsIn(panel).join()}` : boxes.sort().join("; ")}`;
  }

  /** Reads every action of these survivors on the panel. A draft whose question is gone is dropped. */
  async function readPanel(survivors: string[]) {
    // Any click would post the card that a veto has held back, and the next round is to do that.
    if (globalThis.isCardHeld) return "unread";
    const panel = await windowOf("Action");
    const lines = [];
    const keys = panelTabs().map(({ dataset }) => dataset.id);
    for (const key of keys.length > 0 ? keys : all(panel, "section")) {
      for (const tab of panelTabs().filter(({ dataset }) => dataset.id === key)) await showTab(tab);
      const head = panel.querySelector(".ol-action-head");
      if (survivors.includes(text(head.querySelector("p > span")))) lines.push(await readStep(panel));
      if (text(panel.querySelector("h2")) !== "What do you attempt?") continue;
      all(head, "button")
        .find((button) => nameOf(button) === "Never mind")
        .click();
      await until(() => !head.isConnected, "no draft");
    }
    return lines.flat().sort((a, b) => (a < b ? -1 : 1));
  }

  async function readLethe(survivors: string[], watched: string[]) {
    const sheets = {};
    for (const name of watched) {
      const root = await windowOf(name);
      sheets[name] = {
        track: text(rowOf(root, "Oblivion")?.querySelector("[role=status]")),
        struck: all(root, "s").map(text),
      };
    }
    return {
      status: Object.fromEntries(survivors.map((name) => [name, api().lethe.status(actor(name))])),
      sheets,
      panel: await readPanel(survivors),
      cards: cardsOf("action", (card) => readAction(card)),
      questions: cardsOf("prompt", (card) => threatsIn(card).join()),
    };
  }

  globalThis.eyes = { readChat, readOubliettes, readLethe };
}
