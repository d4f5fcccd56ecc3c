# The survivor sheet finds these tables by id, so the ids must not change.

- _id: survivorName0000
  name: "Survivor: name"
  img: lethe-table
  description: Write it on your hand.
  results:
    - Ada Winterbourne
    - Bashir Noor
    - Cora Lindqvist
    - Desmond Achebe
    - Elke Varga
    - Felix Amaro
    - Greta Sloane
    - Hollis Reed
    - Imogen Tarr
    - Jun Takeda
    - Kit Mallory
    - Leocadia Brandt
    - Milo Ferreira
    - Nadia Orlov
    - Otis Bellweather
    - Priya Raman
    - Rafe Connolly
    - Sunny Adebayo
    - Tomas Eklund
    - Una Merrick
    - Vi Castellan
    - Walter Finch
    - Xiulan Marsh
    - Yusuf Dray

- _id: survivorAbout000
  name: "Survivor: description"
  img: lethe-table
  description: Where the Shadows found them.
  results:
    - Came home to find the table laid for one fewer. Took a coat and did not make a fuss.
    - Wears two wedding rings and can account for only one of them.
    - Was asleep on the last tram when it happened. The driver is still going round.
    - Keeps a diary in three copies. Lately they have begun to disagree.
    - Has a dog who clearly remembers somebody else, and waits for them at every corner.
    - Moved here a month ago to start again. Did not mean it so thoroughly.
    - Carries a child's red boot everywhere. Is not ready to ask why.
    - Was halfway through an apology when the other person's face went smooth and polite.
    - Labels everything, including friends. Is running out of tape.
    - Visits the same stranger every day with flowers. They were married for thirty years.
    - Walked out of prison when the guards forgot what it was for. Would like to deserve it.
    - Has not slept in the dark since the first night. Smells of lamp oil and peppermint.
    - Is the last to speak a grandmother's language. Practises it on the pigeons.
    - Photographs everyone they meet. The film ran out weeks ago.
    - Was a twin. Is almost sure of it.
    - Holds a ticket for a ship that nobody else has heard of. It sails on Thursday.
    - Nursed a father through ordinary forgetting. Knows better than most how to go on.
    - Wakes each day to a letter from the night before. Yesterday's said only to run.
    - Owed money all over town, and is the only one who knows. Has been paying it back anyway.
    - Leaves the porch light on for someone. It seems important.

- _id: survivorNoun0000
  name: "Survivor: noun"
  img: lethe-table
  description: What you are.
  results:
    [
      Beekeeper,
      Boxer,
      Electrician,
      Gambler,
      Gardener,
      Grandparent,
      Hunter,
      Journalist,
      Librarian,
      Locksmith,
      Mechanic,
      Midwife,
      Musician,
      Orphan,
      Priest,
      Runaway,
      Sailor,
      Smuggler,
      Soldier,
      Tailor,
    ]

- _id: survivorAdjectiv
  name: "Survivor: adjective"
  img: lethe-table
  description: How you are.
  results:
    [
      Blunt,
      Brave,
      Careful,
      Cheerful,
      Cunning,
      Curious,
      Devout,
      Fierce,
      Funny,
      Gentle,
      Honest,
      Hopeful,
      Lucky,
      Nimble,
      Proud,
      Quiet,
      Sleepless,
      Strong,
      Suspicious,
      Tireless,
    ]

- _id: survivorVerb0000
  name: "Survivor: verb"
  img: lethe-table
  description: What you do.
  results:
    [
      Bargain,
      Build,
      Carry,
      Comfort,
      Dance,
      Drive,
      Endure,
      Fight,
      Forage,
      Hide,
      Lead,
      Lie,
      Notice,
      Persuade,
      Run,
      Shelter,
      Sing,
      Steal,
      Swim,
      Track,
    ]
