name: The Thirteenth Stroke
img: bell
caption: An Ouroboros & Oubliettes campaign in twelve scenes.
description: >-
  A bell that was dropped down an oubliette three hundred years ago has begun to hum, and the cult has cast it a new
  tongue. Twelve prepared scenes for two to six delvers, with a guide for the GM and a reward for every BIG win. It
  needs no preparation: import it, open the journal and read one page.

journal:
  - name: "The Thirteenth Stroke: GM's guide"
    pagesFrom: packs/oubliettes/adventure/guide.md

actors:
  - name: The Thirteenth Stroke
    type: campaign
    img: bell
    system:
      description: >-
        Three hundred years ago the cult rang a bell called Old Patience twelve times, and the dragon that rings the
        world almost let go of its tail. The wardens tore out the bell's tongue and dropped the rest down an oubliette.
        Tonight, in the town at the top of that shaft, the spoons have started to hum.
    items:
      - name: The Night the Spoons Hummed
        type: scene
        system:
          dangerous: false
          description: >-
            It is raining in Nether Tolling, and the Dropped Bucket is full. All at once every spoon in the inn begins
            to hum the same low note. The landlady goes white. "That's Old Patience," she says. "Twelve strokes she
            rang, in my grandmother's grandmother's day, and thirteen ends the world. But she can't ring. They took her
            tongue." Everyone turns to look at the only table of people with rope.
          notes: |-
            Ask each player who their delver is, and how they know the one on their left.

            The landlady, Bett Sallow, answers anything. The bell lies at the bottom of the Belfry, the oubliette on the hill. Strangers have rented the old bell-works. They pay well, sing beautifully and have bought a great deal of bronze. The town can offer nine shillings and a ham.

            Let someone try a trial for practice. When they set out, or the talk slows, a red glow fills the window.
          opening: >-
            Ask everyone what rumour has tied their goal to this particular shaft. Whatever they say is true. Note the
            answers: later openings pay them off.

      - name: Fire at the Bell-Works
        type: scene
        system:
          dangerous: true
          description: >-
            The bell-works is ablaze. Through the smoke you see a wagon pulling away, bearing a bronze clapper as long
            as a boat and still glowing. Three apprentices are shouting from the loft. In the yard, cultists are
            shovelling papers into the flames, and one very young one is just standing there, staring up.
          notes: |-
            The wagon has too long a start. What can be saved is the apprentices, the papers and the street. In the way: a burning stair, a tipping crucible, four cultists with shovels. The young one is Pim, who was told that the building was empty. He runs off at the end.

            Failure: the apprentices live, barely, and the street burns.
            Draw: everyone gets out, and the papers are ash.
            Win: a scorched page shows that the bell's maker, Ysolde Marrow, was dropped down the shaft alive, and that the cult is afraid of what she knows.
            BIG win: also The founder's apron.

            In any case, the wagon's tracks lead up the hill.

      - name: The Last Warden
        type: scene
        system:
          dangerous: true
          description: >-
            An iron lid the size of a village green covers the Belfry. On it stand one hut, one winch and one very old
            woman with a crossbow. Two stone hounds turn their heads to follow you. "The inspectors have just gone down
            with the replacement part," she says. "They warned me about you."
          notes: |-
            Warden Hesper Crake has kept this gate for fifty years without a visitor, and was fooled by a forged permit. She would rather fight than have been wrong. The party can expose the forgery, spare her pride, tame the hounds or get to the winch.

            Failure: they go down the drain hatch, with the hounds snapping behind.
            Draw: she lets them by, but will not lend the winch.
            Win: she weeps, then shows them the wardens' short cut. They have the HEAD START.
            BIG win: also Gravel, a stone hound.
          opening: >-
            The gate book lists everyone and everything that ever went down. One delver finds an entry that bears on
            their goal. Ask what it says, then add that the page has been thumbed quite recently.

      - name: The Long Way Down
        type: scene
        system:
          dangerous: true
          description: >-
            The shaft is hung with bells, thousands of them, thrown down by frightened parishes and caught on old
            chains. Between them roost pale things like folded umbrellas, with enormous ears. It is a mile to the first
            ledge. Somebody's stomach rumbles, and all the ears turn.
          notes: |-
            The listeners are blind, and dive at any sound. Ask the players to whisper. Bring in one trouble each round: a chain that the cult has sawn half through; a warm gust from below that sets every bell swaying; a listener chick that takes a liking to someone and starts to cheep.

            Failure: they fall the last stretch in a storm of wings and bronze.
            Draw: they get down, slowly, and sore.
            Win: they pass in silence, and overhear the cult below: Precentor Lovage means to ring the bell herself, and does not expect to survive it.
            BIG win: also A listener chick.

      - name: The Halfway House
        type: scene
        system:
          dangerous: false
          description: >-
            There is a doormat on the ledge. Behind it, built out of things that people have dropped, is a tea room.
            The proprietor is eleven feet tall and once ate a province. "Sit anywhere," he says, putting on an apron.
            "The last lot didn't even stop for a scone."
          notes: |-
            Mister Famine is unkillable, reformed and lonely. He charges one piece of news from the surface for each pot. His tea heals one wound for each delver who tells him something true.

            He knows that the Court below lets nobody pass without a trial; that Ysolde Marrow is alive, further down, because nothing dies so near the dragon; and that the dragon has been sleeping worse every year since the bell stopped. He has never thought about that last part.
          opening: >-
            His lost-property cupboard holds three centuries of dropped things. Ask one delver what they find there
            that brings their goal a step closer. He will swap it for something that they will miss.

      - name: The Court of the Unkillable
        type: scene
        system:
          dangerous: true
          description: >-
            The stair ends in a dock. Around it, tier upon tier, sit the things that the world threw away: a plague in
            a wig, a war with its arm in a sling, a jury of twelve identical kings. "The surface," reads the clerk, "is
            charged with dropping its problems down a hole. How do you plead?"
          notes: |-
            The cult got through by promising them all release. Speeches, evidence, bribes, trial by combat and picking the lock all count as actions. The plague prosecutes, and asks each delver what they have ever thrown away instead of mending. What the prisoners really want is a visit now and then.

            Failure: guilty. They are sentenced to be dropped, which is at least the right direction.
            Draw: the case is adjourned for a century, and they may go.
            Win: acquitted. The Court detains the cult's rearguard for perjury, and the party has the HEAD START if it did not already.
            BIG win: also A writ of safe conduct.
          opening: >-
            A surprise witness knows the truth about one delver's goal. They may put one question to it under oath.

      - name: The Pilgrims' Camp
        type: scene
        system:
          dangerous: false
          description: >-
            You come round a corner into the middle of the cult. They are having supper. There are blistered feet, a
            pot of lentils and somebody's baby. A small grey woman in a darned cardigan looks up, and makes room on the
            bench. "You must be exhausted," she says. "I'm Lovage. Do let me explain."
          notes: |-
            Precentor Lovage buried four children in one famine. The dragon promises five generations with no hunger before the end, and she thinks that a fair price. She offers a truce until morning and keeps it. The clapper has already gone ahead.

            Pim, from the fire, serves the lentils and cannot meet anyone's eye. If anybody is kind to him, or tells him what became of the apprentices, the party has PIM.

            If they break the truce, turn the scene dangerous. Failure: they are thrown off the ledge. Draw: they get away. Win: they scatter the camp, and Pim follows them. BIG win: also The Precentor's pitch pipe.

            By morning the cult has gone.
          opening: >-
            Lovage knows what one delver wants, and can really give it to them if they will only go home. She hands
            over the first part now, as a gift.

      - name: The Founder's Cell
        type: scene
        system:
          dangerous: true
          description: >-
            The cell is a bubble in the rock, and every inch of it is scratched with sums. A woman with bronze-green
            hands is pacing it, counting under her breath. The cult has knocked out the props on its way past, and the
            ceiling is coming down a finger's width at a time. "Don't interrupt," she says. "I shall lose my place."
          notes: |-
            Ysolde Marrow has kept time with the dragon's heart for three hundred years. The party must hold up the roof, win her trust and get her out, and somebody has to take over the count.

            Whatever happens, she tells them the secret: Old Patience was cast as a lullaby. Rung fast, it wakes the dragon. Rung once between two heartbeats, it soothes it. Silence is no answer: the bell must be rung properly.

            Failure: she shouts it through the rubble.
            Draw: she is free, but the count is lost.
            Win: she teaches it to them. They have THE MEASURE.
            BIG win: also Perfect time.
          opening: >-
            She has heard everything that passed this cell. Among the sums is a note of the very thing that one delver
            needs to know, on the part of the wall that is about to go.

      - name: Across the Scales
        type: scene
        system:
          dangerous: true
          description: >-
            The rock ends, and you step out onto the dragon. Each scale is a field wide, and with every breath they
            lift, grind and slam. Far off, a line of torches is dragging the clapper toward a wound like a cathedral
            door. Something the size of a hay wain, with a great many legs, has noticed that you are not part of the
            skin.
          notes: |-
            A race. The mites that groom the dragon are stupid and thorough, and can be ridden. Steam bursts from between the scales. Cultists hang back to cut the rope bridges. Describe a breath at the start of each round.

            Failure: a scale closes on them. They lose the HEAD START, if they had it.
            Draw: they reach the wound just behind the cult.
            Win: they find a quicker vein, and have the HEAD START. If they had it already, they pull Pim from under a mite and have PIM.
            BIG win: also A sliver of living scale.

      - name: Between Two Heartbeats
        type: scene
        system:
          dangerous: false
          description: >-
            Inside, it is warm and red and quiet. A heartbeat passes through you like a door slamming in another house,
            and then there is a long, long pause. The dragon's dreams drift by at about head height. Some of them have
            you in them.
          notes: |-
            The last rest. Ask each player what the dragon dreams about their delver, and what they say to a companion in case there is no later. Heal one wound for each delver whom another looks after.

            Tell them which of the HEAD START, PIM and THE MEASURE they hold. If they have none, listening to the heart together earns THE MEASURE. Let them make a plan.
          opening: >-
            A delver can step into a dream and bring one real thing out of it. Offer this first to whoever has waited
            longest: it is the last piece that their goal needs.

      - name: Old Patience
        type: scene
        system:
          dangerous: true
          description: >-
            The bell hangs in a vault of ribs, green and tall as a church, with her new tongue in place. The choir has
            begun. Lovage has folded her cardigan and taken hold of the rope. Beyond the wall, an eye the size of a lake
            is moving under its lid.
          notes: |-
            They must break the chant, get the rope from Lovage by force or persuasion, and ring one stroke between two heartbeats. Round one: the choir closes ranks. Round two: the floor heaves. Round three: the eye opens.

            The HEAD START, PIM and THE MEASURE each turn one action into an automatic success, when a player says how it helps.

            Failure: the stroke falls wrong and the dragon's jaws slacken. It will let go in a generation, unless somebody stays to ring for ever.
            Draw: the clapper cracks and nobody rings. The world goes on as it was, sleeping badly.
            Win: one soft note, and the eye closes.
            BIG win: Lovage takes the rope again, and asks to be taught. Also The dragon's good opinion.

      - name: Morning in Nether Tolling
        type: scene
        system:
          dangerous: false
          description: >-
            The winch creaks, the lid lifts, and there is the sky, just where you left it. Half the town is waiting on
            the hill with blankets. Bett Sallow holds up a spoon, and everybody leans in to listen.
          notes: |-
            After a win the spoon is silent. After a draw it hums, very faintly. After a failure it sings.

            Pay them the nine shillings and the ham. Ask who will tend the bell, and whether anybody visits the Court. Then ask each player for one picture of their delver a year from now.
          opening: >-
            Go round the table. Anyone who has taken a step toward their goal says how they reach it, or what they have
            come to want instead.

items:
  - name: The founder's apron
    type: bonus
    img: possession
    system: { kind: possession, description: "Scorched leather, far older than the bell-works. Heat slides off it." }
  - name: Gravel, a stone hound
    type: bonus
    img: hound
    system: { kind: ally, description: "Tracks anything, holds any door and must not be allowed on laps." }
  - name: A listener chick
    type: bonus
    img: listener
    system: { kind: ally, description: "It sleeps in your hood, and can hear a lie or a footstep through a wall." }
  - name: A writ of safe conduct
    type: bonus
    img: writ
    system: { kind: possession, description: "Signed by a plague. Anything ancient and terrible will hear you out." }
  - name: The Precentor's pitch pipe
    type: bonus
    img: pipe
    system: { kind: possession, description: "One note, and every cultist in earshot stops and waits for the next." }
  - name: Perfect time
    type: bonus
    img: hourglass
    system: { kind: ability, description: "The count goes on in the back of your head. You know exactly when to move." }
  - name: A sliver of living scale
    type: bonus
    img: scale
    system: { kind: possession, description: "It cuts anything, and purrs when it is pointed at the heart." }
  - name: The dragon's good opinion
    type: bonus
    img: campaign
    system: { kind: ability, description: "It dreams of you fondly. The ground tends to be where you need it." }
