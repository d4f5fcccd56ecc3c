# The system rolls on these tables by id, so the ids must not change.

- _id: personIdea000000
  name: "Idea: person of the shafts"
  img: npc
  description: A name, and what anyone can see of them.
  results:
    - name: Odo Pellipar
      description: A rope merchant who sells by the fathom and measures with very short arms.
    - name: Dame Ursel Grouse
      description: A retired dragon-doubter, still giving the lecture.
    - name: Little Vesper
      description: A lamp-child who charges a penny to lead you in and a shilling to lead you out.
    - name: Brother Anise
      description: A cheerful cultist with a tray of buns and a pamphlet.
    - name: Captain Maudlin Tarr
      description: The leader of a rival party, with better boots and a song about herself.
    - name: The Assessor
      description: Something in a long coat that has come about the damage.
    - name: Gammer Wick
      description: A hook-fisher who has sat at the same rim for sixty years and caught one crown.
    - name: Florian Dross
      description: A duke's ninth son, sent down the shafts to be improved or mislaid.
    - name: Hob Underhob
      description: A goblin surveyor who thinks the surface is a rumour.
    - name: Sister Plumbline
      description: A warden who has taken a vow never to round anything up.
    - name: The Former Moon
      description: A pale, round, tired person who would rather not discuss it.
    - name: Jessamy Crook
      description: A guide who has lost four parties and learned something from each.
    - name: Doctor Ambergris
      description: A scholar of the dragon's pulse, deaf in the listening ear.
    - name: Tolly Two-Graves
      description: A sexton who has been buried twice and bears no grudge.
    - name: The Widow Quince
      description: An innkeeper who takes payment in advance from anyone carrying rope.
    - name: Ninth Edmund
      description: One of a set of identical kings, travelling alone for the first time.
    - name: Marl
      description: A clay porter with somebody else's shopping list baked into its forehead.
    - name: Perpetua Snell
      description: The cult's bookkeeper, who has noticed that the sums do not come out.
    - name: Old Echo
      description: A voice that lives in the shaft and has begun to answer first.
    - name: Ketch Larkspur
      description: A smuggler who takes things down full and brings them up empty.

- _id: personWant000000
  name: "Idea: what a person of the shafts wants"
  img: npc
  description: For the GM to know, and the players to find out.
  results:
    - To get something back that they threw down a shaft.
    - To be taken along, and to be thought useful.
    - To leave the cult without anybody making a fuss.
    - To pay a debt before its collector climbs this high.
    - To see the dragon once, with their own eyes.
    - To keep the party away from one particular door.
    - To have a letter carried to somebody at the bottom.
    - To be first to the relic, and to be seen to be first.
    - To find out who has been living under their name.
    - To undo a bargain that they made with a prisoner.
    - To own the thing that one delver carries.
    - To hear that the accident was not their fault.
    - To feed a village through one more winter, at any price.
    - To be relieved of a post that everyone has forgotten.
    - To reach one delver's goal before the delver does.
    - To learn the party's route, and sell it.
    - To get a sister out of the cult, against her will if need be.
    - To be famous, preferably while alive.
    - To put something back before anyone notices it is out.
    - To sleep one night without hearing the heartbeat.
