// Worlds that have been played for a long time. They grow by copying what real play has stored.

/** As a GM: brings the campaign to this many scenes and the chat to this many messages. */
export function growCampaign(gm, scenes, messages) {
  return gm.evaluate(
    async ([scenes, messages]) => {
      const campaign = game.actors.find(({ type }) => type === "campaign");
      const played = campaign.items.find(({ system }) => system.status === "ended").toObject();
      const copies = Array.from({ length: scenes - campaign.items.size }, (_, index) => ({
        ...played,
        system: { ...played.system, run: foundry.utils.randomID(), number: campaign.items.size + index + 1 },
      }));
      await campaign.createEmbeddedDocuments("Item", copies);
      const card = game.messages.find(({ type }) => type === "trial").toObject();
      // Drawing them would take minutes, and the caller reloads the page.
      ui.chat.postOne = async () => {};
      while (game.messages.size < messages) {
        await ChatMessage.createDocuments(
          Array.from({ length: Math.min(500, messages - game.messages.size) }, () => card),
        );
      }
    },
    [scenes, messages],
  );
}

/** As a GM: makes a survivor in an open situation, with this many confirmed actions and their cards. Gives the uuid. */
export function seasonedSurvivor(gm, actions) {
  return gm.evaluate(async (actions) => {
    const { lethe } = game.system.api;
    const survivor = await lethe.createSurvivor({ name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" });
    await lethe.startSituation({ name: "The ward" });
    const action = { attempt: "Cross the ward", threats: ["The lamp dies", "They hear us"], using: ["Nurse", "Mend"] };
    const card = await lethe.rollAction(survivor, action);
    await lethe.confirmAction(card, { placement: [0, 1] });

    const first = survivor.system.toObject().ledger[card.id];
    const copies = Array.from({ length: actions - 1 }, (_, index) => [
      foundry.utils.randomID(),
      { ...first, time: first.time + index + 1, order: index + 2, position: index + 2 },
    ]);
    await survivor.update({ system: { ledger: Object.fromEntries(copies) } });
    // The caller leaves this page, so the cards need not be drawn in it.
    ui.chat.postOne = async () => {};
    await ChatMessage.createDocuments(
      copies.map(([_id]) => ({ ...card.toObject(), _id })),
      { keepId: true },
    );
    return survivor.uuid;
  }, actions);
}
