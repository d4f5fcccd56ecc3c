name: The Last Ferry
img: lighthouse
caption: A Waters of Lethe one-shot in six situations.
description: >-
  Thirty sleepers, one book and a town full of Shadows lie between the survivors and the boat that leaves at dawn. Six
  situations for two to five players, each with text to read aloud and threats ready to use. It needs no preparation:
  import it, open the journal and read one page.

journal:
  - name: "The Last Ferry: GM's guide"
    pagesFrom: packs/lethe/adventure/guide.md

items:
  - name: The Shadows get a page of the Book.
    type: threat
    folder: "Last Ferry 1. The library"
    system: { description: "In part: a few lines fade. Whose?" }
  - name: A sleeper wakes up empty.
    type: threat
    folder: "Last Ferry 1. The library"
    system: { description: "In part: they keep their name and little else." }
  - name: The lamps cannot be carried away.
    type: threat
    folder: "Last Ferry 1. The library"
    system: { description: "In part: you save one, with a weak battery." }
  - name: Nell sees what a Shadow does.
    type: threat
    folder: "Last Ferry 1. The library"
    system: { description: "In part: she only hears it." }

  - name: Alby forgets how to brake.
    type: threat
    folder: "Last Ferry 2. The number nine tram"
    system: { description: "In part: he remembers, late, and everyone is thrown about." }
  - name: Somebody is left at the stop.
    type: threat
    folder: "Last Ferry 2. The number nine tram"
    system: { description: "In part: they are dragged aboard without their bag." }
  - name: A Shadow gets on with the passengers.
    type: threat
    folder: "Last Ferry 2. The number nine tram"
    system: { description: "In part: only a scrap of one, in somebody's pocket." }
  - name: The tram's lights burn out.
    type: threat
    folder: "Last Ferry 2. The number nine tram"
    system: { description: "In part: one end of the car goes dark." }

  - name: It learns your voice.
    type: threat
    folder: "Last Ferry 3. The house with the porch light"
    system: { description: "In part: it has one sentence. Which?" }
  - name: Some of the others sit down to dinner.
    type: threat
    folder: "Last Ferry 3. The house with the porch light"
    system: { description: "In part: they get up again, and do not forgive you." }
  - name: You can no longer picture the real face.
    type: threat
    folder: "Last Ferry 3. The house with the porch light"
    system: { description: "In part: you keep one detail." }
  - name: It follows you, wanting to be loved.
    type: threat
    folder: "Last Ferry 3. The house with the porch light"
    system: { description: "In part: it stays at the gate, calling." }

  - name: Somebody opens fire.
    type: threat
    folder: "Last Ferry 4. The toll bridge"
    system: { description: "In part: a graze, and a great deal of screaming." }
  - name: The Book goes into the river.
    type: threat
    folder: "Last Ferry 4. The toll bridge"
    system: { description: "In part: it is fished out with the last pages run together." }
  - name: The guards stay behind in the dark.
    type: threat
    folder: "Last Ferry 4. The toll bridge"
    system: { description: "In part: all come but Ferrow." }
  - name: The searchlight fails.
    type: threat
    folder: "Last Ferry 4. The toll bridge"
    system: { description: "In part: it flickers, and the stragglers have to run." }

  - name: You come down with someone else's childhood.
    type: threat
    folder: "Last Ferry 5. The lighthouse"
    system: { description: "In part: just one birthday, and it was a good one." }
  - name: The light shows the Shadows where everyone is.
    type: threat
    folder: "Last Ferry 5. The lighthouse"
    system: { description: "In part: they come, but you have a few minutes." }
  - name: Whoever lights the lamp is trapped up there.
    type: threat
    folder: "Last Ferry 5. The lighthouse"
    system: { description: "In part: there is a way down, on the outside." }
  - name: You forget one of the other survivors.
    type: threat
    folder: "Last Ferry 5. The lighthouse"
    system: { description: "In part: you know the face, but not why it matters." }

  - name: Nell's hand slips out of yours.
    type: threat
    folder: "Last Ferry 6. The last ferry"
    system: { description: "In part: she is safe, and does not know who saved her." }
  - name: A Shadow crosses the water with you.
    type: threat
    folder: "Last Ferry 6. The last ferry"
    system: { description: "In part: it is very small, and you know where it is hiding." }
  - name: The Book is left on the quay.
    type: threat
    folder: "Last Ferry 6. The last ferry"
    system: { description: "In part: you tear out an armful of pages." }
  - name: You are still ashore when she sails.
    type: threat
    folder: "Last Ferry 6. The last ferry"
    system: { description: "In part: you can swim for it, with nothing." }
