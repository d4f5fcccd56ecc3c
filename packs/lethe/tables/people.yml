# The system rolls on these tables by id, so the ids must not change.

- _id: personIdea000000
  name: "Idea: person on the road"
  img: npc
  description: A name, and what anyone can see of them.
  results:
    - name: Mrs Ottoline Veck
      description: A postwoman who still does her round, and tells each house who lives there.
    - name: Corin Ashby
      description: A boy in a man's overcoat, with a name sewn inside that he hopes is his.
    - name: The man with the ladder
      description: He mends street lamps, and will not stop to talk unless you hold it steady.
    - name: Doctor Imre Sallis
      description: A vet who is the nearest thing to a doctor, and says so each time.
    - name: Bea and Other Bea
      description: Two old women who share one name, since one of them lost hers.
    - name: Tomas Quillfeather
      description: A bridegroom, nine days dressed for it, carrying a ring.
    - name: Sunniva Orr
      description: A radio operator who reads the same list every hour, a little shorter each time.
    - name: Constable Dace
      description: He takes statements from everyone, so that somebody will have them.
    - name: Lark
      description: A girl who has drawn every face she knows on her arms.
    - name: Mr Halloway-Finch
      description: A pawnbroker who takes memories on deposit, and gives receipts.
    - name: Perrin Oake
      description: A bargeman who has not set foot on land since it started.
    - name: Sister Maud Ellery
      description: She sits with the emptied, and introduces them to each other every morning.
    - name: The Tuesday man
      description: Calm, polite and nobody. He turns up wherever you stop.
    - name: Ilse Brandvold
      description: A projectionist pushing a pram full of other people's home movies.
    - name: Gideon Marsh
      description: A candle-maker who has become very rich and cannot think what for.
    - name: Nan Tolliver
      description: She calls everyone by her son's name, and feeds them accordingly.
    - name: Rook
      description: A scavenger in a coat sewn all over with bicycle lamps.
    - name: Alderman Pruitt
      description: He wears the chain of office, and is waiting to be told what it is for.
    - name: Yara Lindenbaum
      description: A piano tuner who has noticed that the Shadows hum.
    - name: Emmet Crane
      description: A young father with a baby, and instructions pinned to them both.

- _id: personWant000000
  name: "Idea: what a person on the road wants"
  img: npc
  description: For the GM to know, and the players to find out.
  results:
    - To be told their own name by somebody who is sure of it.
    - To get home, if anyone can say where that is.
    - To forget one thing, and keep the rest.
    - To pass on a recipe before it goes.
    - To find the person in the photograph.
    - To hide how little they have left.
    - To get your light, by asking if possible.
    - To keep a promise whose words they have lost.
    - To stay put, and not to be left alone.
    - To buy back a memory with one of yours.
    - To apologise to one of you, who does not remember why.
    - To get a child across running water by dawn.
    - To speak once more to the Shadow that has their wife's voice.
    - To be in charge, because somebody has to be.
    - To have it all written down correctly.
    - To stop anyone from looking in the cellar.
    - To come with you without being asked what they did.
    - To finish the job that they were doing when it began.
    - To prove that the Shadows can be reasoned with.
    - To be remembered by one person, accurately.
