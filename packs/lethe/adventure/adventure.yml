name: The Last Ferry
img: lighthouse
caption: A Waters of Lethe one-shot in six situations.
description: >-
  Thirty sleepers, one book and a town full of Shadows lie between the survivors and the boat that leaves at dawn.
  Six situations and an epilogue for two to five players, each with text to read aloud and threats ready to use. It
  needs no preparation: import it, open the journal and read one page.

journal:
  - name: "The Last Ferry: GM's guide to the journey"
    pagesFrom: packs/lethe/adventure/guide.md

actors:
  - name: The Last Ferry
    type: journey
    img: lighthouse
    system:
      backdrop: The Ferry
      description: >-
        Eleven days ago the Shadows came to Saint Merrow. They eat memory. Light slows them and running water stops
        them. Whatever you try tonight will work; the question is what it costs.
      contentNote: >-
        This story is about losing your memory, and not being known by people you love. It has a child in danger,
        and guns. Ask to skip anything, at any time, without saying why.
      notes:
        markdown: |-
          The survivors lead thirty people across town to a ferry.
          **They have done it twice already, and have forgotten.** Each time they put their people aboard and
          turned back for more, and each time the way back cost them the memory of it. The library holds the
          last group that anybody knows of. If the players guess early, let them be right.

          The Shadows look like the shadows of things that are not there. They cannot be hurt, only delayed,
          lured or outrun. They never kill. A person whom they have finished with is calm, polite and nobody.

          See @Link[Start here]{the guide}, and
          @Link[When things go sideways]{what to do when things go sideways}.
      people:
        - Nell
        - Alby
        - The voice in the kitchen
        - Captain Ferrow
        - The mate
      assets:
        - name: The Book
          note: >-
            The town's register, in which everyone has written the one thing that they most want kept.
        - name: Storm lanterns
          note: Spend them to strike out one threat that the dark would bring, before the roll.
        - name: Ferrow's guards
          note: Spend their help to strike out one threat to the crowd, before the roll.
    items:
      - name: The library
        type: situation
        system:
          backdrop: The Dark City
          description: >-
            You wake on the floor of the town library, in a ring of reading lamps. Thirty people are asleep between
            the shelves. On the back of your hand, in your own writing, it says: FERRY. DAWN. BRING THE BOOK. Down
            in the basement the generator coughs, and the lamps at the far end go out.
          notes:
            markdown: |-
              The Book lies on the desk at the dark end of the room. When they have it, gain **The Book**.
              @Link[Nell] is awake, and is not at all surprised to see the survivors.

              **They might:** fetch the Book, nurse the generator, wake the sleepers without a panic, or find a way
              out.

              **Before you go on:** ask each player what their survivor wrote in the Book, and note the answers in
              @Link[The far shore].

              **Move on when** everyone is in the street. The harbour is on the far side of the river.
          people: [Nell]
          threats:
            - name: The Shadows get a page of the Book.
              inPart: A few lines fade. Whose?
            - name: A sleeper wakes up empty.
              inPart: They keep their name and little else.
            - name: The lamps cannot be carried away.
              inPart: You save one, with a weak battery.
            - name: Nell sees what a Shadow does.
              inPart: She only hears it.

      - name: The number nine tram
        type: situation
        system:
          backdrop: The Dark City
          description: >-
            A tram stands at the stop with all its lights on. The driver has been going round the same loop for
            eleven days, and his hands are the only part of him that knows why. The line to the river branches off
            at the foot of the hill. The points are in the dark.
          notes:
            markdown: |-
              The driver is @Link[Alby]. Shadows pour along the overhead wire behind the tram, like rain along a
              gutter.

              **They might:** talk Alby round, take the controls, run ahead to throw the points, or keep the wire
              clear.

              **Before you go on:** the lever at the points has a rag tied round it, torn from a coat that one
              survivor is wearing. Ask which of them notices.

              **Move on when** the tram stops, one way or another, in a street of lit windows.
          people: [Alby]
          threats:
            - name: Alby forgets how to brake.
              inPart: He remembers, late, and everyone is thrown about.
            - name: Somebody is left at the stop.
              inPart: They are dragged aboard without their bag.
            - name: A Shadow gets on with the passengers.
              inPart: Only a scrap of one, in somebody's pocket.
            - name: The tram's lights burn out.
              inPart: One end of the car goes dark.

      - name: The house with the porch light
        type: situation
        system:
          backdrop: The Dark City
          description: >-
            One of you used to live here. The door is open, the table is laid, and somebody you love is calling from
            the kitchen that you are late. The people from the library are already drifting up the path. Each of
            them hears a different voice.
          notes:
            markdown: |-
              Ask who lived here, and whose is @Link[The voice in the kitchen]{the voice in the kitchen}. The
              cellar holds a crate that they will need: if they fetch it, gain **Storm lanterns**.

              **They might:** get the lanterns, lead the others back out, keep it talking, or say goodbye.

              **Before you go on:** it says, sadly, "You never stay. You didn't last time." Ask the player what
              they had always meant to say to this person.

              **Move on when** they leave the house. The river is at the end of the street.
          people: [The voice in the kitchen]
          threats:
            - name: It learns your voice.
              inPart: It has one sentence. Which?
            - name: Some of the others sit down to dinner.
              inPart: They get up again, and do not forgive you.
            - name: You can no longer picture the real face.
              inPart: You keep one detail.
            - name: It follows you, wanting to be loved.
              inPart: It stays at the gate, calling.

      - name: The toll bridge
        type: situation
        system:
          backdrop: The Bridge
          description: >-
            The bridge is floodlit and barricaded. A dozen people in odd bits of uniform are holding it, though none
            of them can say against whom. Their captain has her orders pinned to her sleeve, and the rain has washed
            out all but two words: NOBODY and CROSS.
          notes:
            markdown: |-
              The searchlight of @Link[Captain Ferrow] is all that holds the street behind them. There is a catwalk
              under the bridge, and the Shadows will not touch running water.

              If her people come along, gain **Ferrow's guards**. If the Book is lost to the river, spend it.

              **They might:** persuade her, forge new orders, take the catwalk, or get thirty people over by water.

              **Before you go on:** Ferrow's log shows these same survivors crossing four times: out, back, out,
              back. Once they have seen it, @Link[Nell] tells them the rest. Read her part from her secrets.

              **Move on when** they are across. The sky is no longer quite black.
          people: [Captain Ferrow, Nell]
          threats:
            - name: Somebody opens fire.
              inPart: A graze, and a great deal of screaming.
            - name: The Book goes into the river.
              inPart: It is fished out with the last pages run together.
            - name: The guards stay behind in the dark.
              inPart: All come but Ferrow.
            - name: The searchlight fails.
              inPart: It flickers, and the stragglers have to run.

      - name: The lighthouse
        type: situation
        system:
          backdrop: The Lighthouse
          description: >-
            The ferry will not come in without the light, and the light is out. The tower is a hundred and twelve
            steps high, and filled to the top with Shadow, like a glass with ink. As you open the door, it begins to
            murmur everything that it has ever taken.
          notes:
            markdown: |-
              The lamp needs fuel carried up, a shutter forced and a flame. Anyone who climbs walks through other
              people's memories, and may meet their own. Offer five threats here, counting the table's own.

              The Shadows offer, in borrowed voices, to let everybody go. They would keep their word.

              - **If the party holds the Book,** the price is to leave it on the stair. Spend it: the town will
                arrive as strangers to themselves.
              - **If it is gone,** they ask for what @Link[Nell] has by heart. She would come down unhurt, and not
                know the survivors.

              **They might:** climb, light the lamp, hold the door, build a beacon on the quay instead, or take the
              bargain.

              **Before you go on:** give each climber one glimpse of an earlier trip. Ask what they did then that
              they are proud of, and what it cost.

              **Move on when** a horn answers from the water.
          people: [Nell]
          threats:
            - name: You come down with someone else's childhood.
              inPart: Just one birthday, and it was a good one.
            - name: The light shows the Shadows where everyone is.
              inPart: They come, but you have a few minutes.
            - name: Whoever lights the lamp is trapped up there.
              inPart: There is a way down, on the outside.
            - name: You forget one of the other survivors.
              inPart: You know the face, but not why it matters.

      - name: The last ferry
        type: situation
        system:
          description: >-
            The ferry comes in low and rusty, with the dawn behind her. The whole dark town is sliding down the hill
            toward the quay. The mate throws a rope, and looks at you as if at old friends. "Last run," she says.
            "There's no more fuel. Tell me you're getting on this time."
          notes:
            markdown: |-
              Boarding will take ten minutes, and the Shadows will be here in five. Give every survivor one last
              action, and bring back whoever they saved or wronged along the way.

              **They might:** hold the quay, carry the slowest, draw the Shadows off, or cast off in time.

              **Before you go on:** as the ropes come off, a single window lights up, far back in the town. There
              is a rowing boat at the steps. Ask each player: do you stay aboard, or take it? Neither needs a roll.

              **Move on when** everyone has chosen.
          people: [The mate, Nell]
          threats:
            - name: Nell's hand slips out of yours.
              inPart: She is safe, and does not know who saved her.
            - name: A Shadow crosses the water with you.
              inPart: It is very small, and you know where it is hiding.
            - name: What you carried all this way is left on the quay.
              inPart: You snatch up an armful of it.
            - name: You are still ashore when she sails.
              inPart: You can swim for it, with nothing.

      - name: The far shore
        type: situation
        system:
          description: >-
            The water widens. Somebody begins to say aloud what the town wanted kept, as much of it as has come
            through the night. One by one, people look up at the sound of their own lives.
          notes:
            markdown: |-
              Nobody rolls. Read back what each survivor wrote in the Book, and ask whether they still know what it
              means. If the Book is gone, @Link[Nell] recites what she can, and gets some of it wrong. If she has
              lost it too, the players tell each other's.

              Go round once more, and then end the journey:

              - For each forgotten trait, another player says how their survivor will remember it for you.
              - For a survivor who is Lost, the table gives them one new word to start from.
              - For anyone in the rowing boat, ask what they write on the back of their hand.

              **What they wrote in the Book:**
          people: [Nell]

  - name: Nell
    type: npc
    img: nell
    system:
      description: >-
        She is eight, in a hat too big for her, and watches you as if she knows what you will say next.
      want: For the survivors to get on the boat this time.
      notes:
        markdown: |-
          She was in the first group, and would not leave without them. She has much of the Book by heart. They
          made her promise not to tell until the bridge, in case they lost heart, and until then she says only
          that she promised.

          > You got to the boat. You got there twice. And then you said there were still people, and you went
          > back. You always forget, and you always say the same things, and you always go back. I'm supposed
          > to tell you that you've done enough.

  - name: Alby
    type: npc
    img: alby
    system:
      description: The driver of the number nine, according to his badge. He is gentle, and very tired.
      want: For nothing to change.
      notes:
        markdown: If he is made to think about driving, he will forget how.

  - name: The voice in the kitchen
    type: npc
    img: kitchen
    system:
      description: Somebody you love, just out of sight, getting the dinner on.
      want: For everyone to stay.
      notes:
        markdown: >-
          A Shadow that has eaten so much of one family that it believes it belongs to them. It means no harm, and
          cannot stop feeding.

  - name: Captain Ferrow
    type: npc
    img: ferrow
    system:
      description: She holds the toll bridge, with her orders pinned to her sleeve.
      want: To have been right to obey.
      notes:
        markdown: >-
          She has kept her people alive by never doubting that note. It once said _Nobody is to be left. Help them
          cross._ Her own page in the Book would prove it, and so would the dents that the pen left.

  - name: The mate
    type: npc
    img: mate
    system:
      description: The ferry's mate, hoarse and soaked. She seems to know you.
      want: To leave nobody on the quay, least of all these.
      notes:
        markdown: >-
          She has twice watched the survivors walk back into the town. She will hold the boat one minute longer than
          is safe.
