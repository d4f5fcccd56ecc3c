name: The Thirteenth Stroke
img: bell
caption: An Ouroboros & Oubliettes campaign in twelve scenes.
description: >-
  A bell that was dropped down an oubliette three hundred years ago has begun to hum, and the cult has cast it a new
  tongue. Twelve scenes and two side scenes for two to six delvers, with a guide for the GM and a reward for every BIG win. It
  needs no preparation: import it, open the journal and read one page.

journal:
  - name: "The Thirteenth Stroke: GM's guide to the campaign"
    pagesFrom: packs/oubliettes/adventure/guide.md

actors:
  - name: The Thirteenth Stroke
    type: campaign
    img: bell
    system:
      backdrop: The Shaft
      description: >-
        Three hundred years ago the cult rang a bell called Old Patience twelve times, and the dragon that rings the
        world almost let go of its tail. The wardens tore out the bell's tongue and dropped the rest down an
        oubliette. Tonight, in the town at the top of that shaft, the spoons have started to hum.
      length:
        min: 9
        max: 14
      notes:
        markdown: |-
          The cult is carrying a new clapper down to a bell that can wake the dragon. The party chases them,
          and learns that the bell is really a lullaby. It must be rung, but rung properly.

          See @Link[Start here]{the guide}, and
          @Link[When things go sideways]{what to do when things go sideways}.
      people:
        - Bett Sallow
        - Pim
        - Hesper Crake
        - Mister Famine
        - Precentor Lovage
        - Ysolde Marrow
      assets:
        - name: The wardens' felt
          note: Overshoes, mittens and a cosy for every buckle. Spend it when you must not be heard.
        - name: A character witness
          note: Mister Famine's good word, on a doily. Spend it when you stand accused.
        - name: The head start
          note: The cult is running late. Spend it to arrive before the worst has happened.
        - name: Pim's help
          note: You have a friend in the choir. Spend it when they start to sing.
        - name: The Measure
          note: You know the count of the dragon's heart. Spend it when everything depends on timing.
    items:
      - name: The Night the Spoons Hummed
        type: scene
        system:
          backdrop: The Town in the Rain
          dangerous: false
          description: >-
            It is raining in Nether Tolling, and the Dropped Bucket is full. All at once every spoon in the inn
            begins to hum the same low note. The landlady goes white. "That's Old Patience," she says. "Twelve
            strokes she rang, in my grandmother's grandmother's day, and thirteen ends the world. But she can't
            ring. They took her tongue." Everyone turns to look at the only table of people with rope.
          notes:
            markdown: |-
              Ask each player who their delver is, and how they know the one on their left.

              @Link[Bett Sallow] answers anything:

              - The bell lies at the bottom of the Belfry, the oubliette on the hill.
              - Strangers have rented the old bell-works. They pay well, sing beautifully and have bought a great
                deal of bronze.
              - The town can offer nine shillings and a ham.

              Let someone try a trial for practice. When they set out, or the talk slows, a red glow fills the
              window.
          people: [Bett Sallow]
          opening: >-
            Ask everyone what rumour has tied their goal to this particular shaft. Whatever they say is true. Note
            the answers: later openings pay them off.

      - name: Fire at the Bell-Works
        type: scene
        system:
          backdrop: The Town in the Rain
          dangerous: true
          description: >-
            The bell-works is ablaze. Through the smoke you see a wagon pulling away, bearing a bronze clapper as
            long as a boat and still glowing. Three apprentices are shouting from the loft. In the yard, cultists
            are shovelling papers into the flames, and one very young one is just standing there, staring up.
          notes:
            markdown: |-
              The wagon has too long a start. What can be saved is the apprentices, the papers and the street.

              **In the way:** a burning stair, a tipping crucible, four cultists with shovels.

              The young one is @Link[Pim]. He runs off at the end.
          people: [Pim]
          outcomes:
            failure: >-
              The apprentices live, barely, and the street burns. The wagon's tracks lead up the hill.
            draw: Everyone gets out, and the papers are ash. The wagon's tracks lead up the hill.
            win: >-
              The apprentices are safe, and so is one scorched page: the bell's maker, Ysolde Marrow, was dropped
              down the shaft alive, and the cult fears what she knows. The wagon's tracks lead up the hill.
            bigWin: >-
              The street is saved, and the apprentices press their founder's apron on you. A page in its pocket says
              that the bell's maker, Ysolde Marrow, was dropped down the shaft alive, and that the cult fears what
              she knows. The wagon's tracks lead up the hill.
          reward:
            name: The founder's apron
            img: possession
            kind: possession
            description: Scorched leather, far older than the bell-works. Heat slides off it.

      - name: The Last Warden
        type: scene
        system:
          backdrop: The Town in the Rain
          dangerous: true
          description: >-
            An iron lid the size of a village green covers the Belfry. On it stand one hut, one winch and one very
            old woman with a crossbow. Two stone hounds turn their heads to follow you. "The inspectors have just
            gone down with the replacement part," she says. "They warned me about you."
          notes:
            markdown: |-
              @Link[Hesper Crake] was fooled by the cult's forged permit, and would rather fight than have been
              wrong.

              **They might:** expose the forgery, spare her pride, tame the hounds or get to the winch.
          people: [Hesper Crake]
          opening: >-
            The gate book lists everyone and everything that ever went down. One delver finds an entry that bears on
            their goal. Ask what it says, then add that the page has been thumbed quite recently.
          outcomes:
            failure: You go down by the drain hatch, with the hounds snapping behind.
            draw: The warden lets you by, but will not lend the winch.
            win:
              markdown: The warden weeps, then takes a key from round her neck, and shows you a door in the winch.
              secret: "**Next:** @Link[The Felt Room]."
            bigWin:
              markdown: >-
                The warden shows you a door that the cult does not know, and sends one of her hounds to see you through
                it.
              secret: "**Next:** @Link[The Felt Room]."
          reward:
            name: Gravel, a stone hound
            img: hound
            kind: ally
            description: Tracks anything, holds any door and must not be allowed on laps.

      - name: The Long Way Down
        type: scene
        system:
          dangerous: true
          description: >-
            The shaft is hung with bells, thousands of them, thrown down by frightened parishes and caught on old
            chains. Between them roost pale things like folded umbrellas, with enormous ears. It is a mile to the
            first ledge. Somebody's stomach rumbles, and all the ears turn.
          notes:
            markdown: |-
              The listeners are blind, and dive at any sound. Ask the players to whisper.

              Every buckle clinks. Spend **The wardens' felt** to lift the hindrance.

              Bring in one trouble each round:

              1. A chain that the cult has sawn half through.
              2. A warm gust from below, which sets every bell swaying.
              3. A listener chick that takes a liking to someone, and starts to cheep.
          hindrance: Having to keep silent
          outcomes:
            failure: You fall the last stretch in a storm of wings and bronze.
            draw: You get down, slowly, and sore.
            win: >-
              You pass in silence, and overhear the cult below: Precentor Lovage means to ring the bell herself, and
              does not expect to survive it.
            bigWin: >-
              Not one bell stirs, and something small has gone to sleep in your hood. You overhear the cult below:
              Precentor Lovage means to ring the bell herself, and does not expect to survive it.
          reward:
            name: A listener chick
            img: listener
            kind: ally
            description: It sleeps in your hood, and can hear a lie or a footstep through a wall.

      - name: The Halfway House
        type: scene
        system:
          dangerous: false
          description: >-
            There is a doormat on the ledge. Behind it, built out of things that people have dropped, is a tea room.
            The proprietor is eleven feet tall and once ate a province. "Sit anywhere," he says, putting on an
            apron. "The last lot didn't even stop for a scone."
          notes:
            markdown: |-
              @Link[Mister Famine] charges one piece of news from the surface for each pot. His tea
              **heals one wound** for each delver who tells him something true.

              He knows three things:

              - The Court below lets nobody pass without a trial.
              - @Link[Ysolde Marrow] is alive, further down, because nothing dies so near the dragon.
              - The dragon has slept worse every year since the bell stopped. He has never thought about that.

              It does not occur to him that his word might count for anything. If somebody asks him to speak for
              them at the Court, he is overcome, and writes it out on a doily: gain **A character witness**.
          people: [Mister Famine]
          opening: >-
            His lost-property cupboard holds three centuries of dropped things. Ask one delver what they find there
            that brings their goal a step closer. He will swap it for something that they will miss.

      - name: The Court of the Unkillable
        type: scene
        system:
          backdrop: The Buried Hall
          dangerous: true
          description: >-
            The stair ends in a dock. Around it, tier upon tier, sit the things that the world threw away: a plague
            in a wig, a war with its arm in a sling, a jury of twelve identical kings. "The surface," reads the
            clerk, "is charged with dropping its problems down a hole. How do you plead?"
          notes:
            markdown: |-
              The cult got through by promising them all release. What the prisoners really want is a visit now and
              then.

              The plague prosecutes, and asks each delver what they have ever thrown away instead of mending.

              The trouble is that the charge is true. Spend **A character witness** to lift the hindrance: the
              doily is passed along the jury, and several of the kings have to look away.

              **They might:** make speeches, bring evidence, offer bribes, demand trial by combat or pick the lock.
          hindrance: Being plainly guilty
          opening: >-
            A surprise witness knows the truth about one delver's goal. They may put one question to it under oath.
          outcomes:
            failure:
              markdown: Guilty. You are sentenced to be dropped, which is at least the right direction.
              secret: "**Next:** @Link[The Lesser Oubliette]."
            draw: The case is adjourned for a century, and you may go.
            win:
              markdown: The surface is acquitted, and the Court detains the cult's rearguard for perjury.
              secret: Gain **The head start**.
            bigWin:
              markdown: >-
                The surface is acquitted, with costs. The Court detains the cult's rearguard for perjury, and the
                plague signs you a safe conduct.
              secret: Gain **The head start**.
          reward:
            name: A writ of safe conduct
            img: writ
            kind: possession
            description: Signed by a plague. Anything ancient and terrible will hear you out.

      - name: The Pilgrims' Camp
        type: scene
        system:
          backdrop: The Buried Hall
          dangerous: false
          description: >-
            You come round a corner into the middle of the cult. They are having supper. There are blistered feet, a
            pot of lentils and somebody's baby. A small grey woman in a darned cardigan looks up, and makes room on
            the bench. "You must be exhausted," she says. "I'm Lovage. Do let me explain."
          notes:
            markdown: |-
              @Link[Precentor Lovage]{Lovage} makes her case, offers a truce until morning and keeps it. The
              clapper has already gone ahead, and by morning so has the cult.

              @Link[Pim] serves the lentils and cannot meet anyone's eye. If anybody is kind to him, or tells him
              what became of the apprentices, gain **Pim's help**.

              If they break the truce, turn the scene dangerous.
          people: [Precentor Lovage, Pim]
          opening: >-
            Lovage knows what one delver wants, and can really give it to them if they will only go home. She hands
            over the first part now, as a gift.
          outcomes:
            failure: You break the truce, and are thrown off the ledge, with regret.
            draw: You break the truce, and get away with nothing but the smell of lentils.
            win:
              markdown: The camp scatters into the tunnels. When you look back, Pim is following you.
              secret: Gain **Pim's help**.
            bigWin:
              markdown: >-
                The camp scatters into the tunnels. Pim follows you, and he has brought the Precentor's pitch pipe.
              secret: Gain **Pim's help**.
          reward:
            name: The Precentor's pitch pipe
            img: pipe
            kind: possession
            description: One note, and every cultist in earshot stops and waits for the next.

      - name: The Founder's Cell
        type: scene
        system:
          backdrop: The Buried Hall
          dangerous: true
          description: >-
            The cell is a bubble in the rock, and every inch of it is scratched with sums. A woman with bronze-green
            hands is pacing it, counting under her breath. The cult has knocked out the props on its way past, and
            the ceiling is coming down a finger's width at a time. "Don't interrupt," she says. "I shall lose my
            place."
          notes:
            markdown: |-
              The party must hold up the roof, win the trust of @Link[Ysolde Marrow] and get her out. Somebody has
              to take over the count.

              Spend **The head start** to lift the hindrance: the cult was in too much of a hurry to carry off the
              props.

              Whatever happens, she tells them the secret: **Old Patience was cast as a lullaby.** Rung fast, it
              wakes the dragon. Rung once between two heartbeats, it soothes it. Silence is no answer.
          people: [Ysolde Marrow]
          hindrance: One hand for the roof
          opening: >-
            She has heard everything that passed this cell. Among the sums is a note of the very thing that one
            delver needs to know, on the part of the wall that is about to go.
          outcomes:
            failure: >-
              The roof comes down. Ysolde shouts through the rubble that the bell is a lullaby, and must be rung
              once, between two heartbeats.
            draw: >-
              Ysolde is free, but the count is lost. The bell is a lullaby, she says, and must be rung once, between
              two heartbeats. You will have to guess when.
            win:
              markdown: >-
                Ysolde is free, and teaches you the count. The bell is a lullaby, and must be rung once, between two
                heartbeats.
              secret: Gain **The Measure**.
            bigWin:
              markdown: >-
                Ysolde is free, and one of you takes up her count so well that it never stops. The bell is a
                lullaby, and must be rung once, between two heartbeats.
              secret: Gain **The Measure**.
          reward:
            name: Perfect time
            img: hourglass
            kind: ability
            description: The count goes on in the back of your head. You know exactly when to move.

      - name: Across the Scales
        type: scene
        system:
          backdrop: The Dragon's Scales
          dangerous: true
          description: >-
            The rock ends, and you step out onto the dragon. Each scale is a field wide, and with every breath they
            lift, grind and slam. Far off, a line of torches is dragging the clapper toward a wound like a cathedral
            door. Something the size of a hay wain, with a great many legs, has noticed that you are not part of the
            skin.
          notes:
            markdown: |-
              A race. Describe a breath at the start of each round.

              **In the way:** steam from between the scales, cultists who hang back to cut the rope bridges, and
              the mites that groom the dragon. The mites are stupid and thorough, and can be ridden.

              Spend **The Measure** to lift the hindrance: whoever has the count knows when each scale will slam.
          hindrance: Ground that breathes
          outcomes:
            failure: A scale closes on you. By the time it lifts, the torches are gone.
            draw: You reach the wound just behind the cult.
            win:
              markdown: You gain on the torches, in time to pull Pim from under a mite. Nobody else had stopped.
              secret: Gain **Pim's help**, if they lack it.
            bigWin:
              markdown: >-
                You ride a mite down a quicker vein, scoop up Pim where the cult has left him, and come away with a
                sliver of the dragon itself.
              secret: Gain **Pim's help**, if they lack it.
          reward:
            name: A sliver of living scale
            img: scale
            kind: possession
            description: It cuts anything, and purrs when it is pointed at the heart.

      - name: Between Two Heartbeats
        type: scene
        system:
          backdrop: The Dragon's Scales
          dangerous: false
          description: >-
            Inside, it is warm and red and quiet. A heartbeat passes through you like a door slamming in another
            house, and then there is a long, long pause. The dragon's dreams drift by at about head height. Some of
            them have you in them.
          notes:
            markdown: |-
              The last rest. Ask each player what the dragon dreams about their delver, and what they say to a
              companion in case there is no later. **Heal one wound** for each delver whom another looks after.

              Let them look over their assets and make a plan. If they think of listening to the heart
              together, gain **The Measure**, or take it back if it is spent.
          opening: >-
            A delver can step into a dream and bring one real thing out of it. Offer this first to whoever has
            waited longest: it is the last piece that their goal needs.

      - name: Old Patience
        type: scene
        system:
          backdrop: The Dragon's Scales
          dangerous: true
          description: >-
            The bell hangs in a vault of ribs, green and tall as a church, with her new tongue in place. The choir
            has begun. Lovage has folded her cardigan and taken hold of the rope. Beyond the wall, an eye the size
            of a lake is moving under its lid.
          notes:
            markdown: |-
              They must break the chant, get the rope from @Link[Precentor Lovage]{Lovage} by force or persuasion,
              and ring one stroke between two heartbeats.

              1. The choir closes ranks.
              2. The floor heaves.
              3. The eye opens.
              4. The heart beats, and there is a long, long pause.

              Spend **Pim's help** to lift the hindrance: he sings flat, on purpose, at the top of his voice. Any
              other asset buys one automatic success, when a player says how it helps.
          people: [Precentor Lovage, Pim]
          allowance: 4
          hindrance: The chant in your bones
          outcomes:
            failure:
              markdown: >-
                The stroke falls wrong, and the dragon's jaws slacken. It will let go in a generation, unless
                somebody stays to ring for ever.
              secret: Ask whether anybody stays.
            draw: The clapper cracks, and nobody rings. The world goes on as it was, sleeping badly.
            win: One soft note, and the eye closes.
            bigWin: >-
              One soft note, and the eye closes. The dragon sighs, and dreams of you. Lovage takes the rope again,
              and asks to be taught.
          reward:
            name: The dragon's good opinion
            img: campaign
            kind: ability
            description: It dreams of you fondly. The ground tends to be where you need it.

      - name: Morning in Nether Tolling
        type: scene
        system:
          backdrop: The Town in the Rain
          dangerous: false
          description: >-
            The winch creaks, the lid lifts, and there is the sky, just where you left it. Half the town is waiting
            on the hill with blankets. Bett Sallow holds up a spoon, and everybody leans in to listen.
          notes:
            markdown: |-
              After a win the spoon is silent. After a draw it hums, very faintly. After a failure it sings.

              Pay them the nine shillings and the ham. Ask who will tend the bell, and whether anybody visits the
              Court. Then ask each player for one picture of their delver a year from now.

              This is the end. A side scene that they never found can keep for another story.
          people: [Bett Sallow]
          opening: >-
            Go round the table. Anyone who has taken a step toward their goal says how they reach it, or what they
            have come to want instead.

      - name: The Felt Room
        type: scene
        system:
          dangerous: false
          description: >-
            Behind the door a stair winds down inside the wall, to a room where your footsteps stop. Everything in
            it is grey felt: the floor, the kettle, forty pairs of overshoes on forty pegs. Thirty-nine of the pegs
            have a black ribbon. "Regulation nine," the warden whispers. "Visitors will be issued with slippers."
          notes:
            markdown: |-
              A side scene, for a party that has won over @Link[Hesper Crake]. She has waited fifty years to fit
              somebody out, and does it properly. Gain **The wardens' felt**.

              The doorstop is half of a brass plate, prised off the bell on the night that it was dropped. It reads
              RING ONCE, GENTLY, WHEN. No warden has ever wondered about it.

              Ask who signs the visitors' book, and what they put under Remarks. Then go on to
              @Link[The Long Way Down].
          people: [Hesper Crake]

      - name: The Lesser Oubliette
        type: scene
        system:
          dangerous: true
          description: >-
            Even the unkillable have things that they cannot live with, and they have dug a hole. You land in it, on
            something soft that apologises. All round you, small damp shapes are sitting up: the plague's pity, the
            war's second thoughts, one conscience shared among twelve kings. Nobody has picked them up for three
            hundred years. They hold out their arms.
          notes:
            markdown: |-
              A side scene, for a party that the Court has found guilty. The remorses mean no harm. They cling, and
              each weighs as much as the thing that it is sorry for. Ask each player which one takes to their
              delver, and why.

              **They might:** climb out laden, hear a confession, dig for the drain, or post the whole lot back up
              to their owners.

              Whatever happens, go on to @Link[The Pilgrims' Camp].
          outcomes:
            failure: You crawl out by the drain, sorry for a number of things that you never did.
            draw: You put them down, one at a time, and leave without looking back.
            win:
              markdown: >-
                The remorses go home to their owners. The Court, in floods of tears, recalls the cult's rearguard to
                say that it forgives them. This takes hours.
              secret: Gain **The head start**.
            bigWin:
              markdown: >-
                The remorses go home to their owners, and the Court detains the cult's rearguard to apologise at
                length. One of the smallest has decided that it is yours.
              secret: Gain **The head start**.
          reward:
            name: The war's second thoughts
            img: ghost
            kind: ally
            description: It tugs at your sleeve just before you make things worse.

  - name: Bett Sallow
    type: npc
    img: bett
    system:
      description: >-
        The landlady of the Dropped Bucket. She says terrible things while wiping the same glass.
      want: To have it dealt with before the breakfasts.
      notes:
        markdown: >-
          She let the bell-works to the strangers herself, and the nine shillings is their rent.

  - name: Pim
    type: npc
    img: pim
    system:
      description: A cultist of fifteen, in a robe that he is expected to grow into.
      want: For somebody to tell him that he may leave.
      notes:
        markdown: >-
          He joined for the singing. He lit the fire at the bell-works, having been told that the building was
          empty, and does not know whether anyone got out.

  - name: Hesper Crake
    type: npc
    img: crake
    system:
      description: The last warden of the Belfry. She quotes regulations by number.
      want: To have done her duty, and for somebody to have noticed.
      notes:
        markdown: She has kept this gate for fifty years without a visitor. She makes the numbers up.

  - name: Mister Famine
    type: npc
    img: famine
    system:
      description: Eleven feet tall, in an apron. He speaks very softly, and never watches anyone eat.
      want: Company, and news.
      notes:
        markdown: >-
          Unkillable, reformed and lonely. He has not eaten since he was dropped, and would rather it were not
          mentioned.

  - name: Precentor Lovage
    type: npc
    img: lovage
    system:
      description: >-
        A small grey woman in a darned cardigan, who leads the cult. She remembers everybody's name.
      want: That no child she can imagine should ever go hungry.
      notes:
        markdown: |-
          She buried four children in one famine. The dragon promises five generations with no hunger before
          the end, and she thinks that a fair price.

          She never lies. She does not know what the bell was made for, and proof of it would shake her.

  - name: Ysolde Marrow
    type: npc
    img: ysolde
    system:
      description: >-
        The founder who cast Old Patience. Her hands are bronze-green, and tap out a count as she talks.
      want: To hear her bell rung properly, once.
      notes:
        markdown: >-
          She has kept time with the dragon's heart for three hundred years, and is still cross that nobody read the
          instructions.
