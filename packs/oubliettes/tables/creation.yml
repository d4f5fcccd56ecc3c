# The delver sheet finds these tables by id, so the ids must not change.

- _id: delverName000000
  name: "Delver: name"
  img: oubliettes-table
  description: What the others shout down the shaft.
  results:
    - Agnes Tallow
    - Barnaby Sump
    - Cressida Plumb
    - Dunstan Halfway
    - Edda Ninefathom
    - Fenn the Lowered
    - Gisla Thorn
    - Hob Underhand
    - Ibrim of the Long Stair
    - Jessamy Crake
    - Kasimir Soot
    - Little Maud
    - Mirembe Flint
    - Nym Latchkey
    - Odo the Twice-Buried
    - Perpetua Grist
    - Rukh Saltmarsh
    - Sunniva Wick
    - Tamsin Knot
    - Uncle Lantern
    - Vesper Adeyo
    - Wystan Mole
    - Yeva Coldiron
    - Zadok Pennyweight

- _id: delverAbout00000
  name: "Delver: description"
  img: oubliettes-table
  description: Who they were before they looked down.
  results:
    - A gravedigger who noticed the graves getting deeper by themselves. Quiet, thorough and owed a great deal of overtime.
    - The seventh child of a seventh child, and a disappointment to the prophecy. Still turns up to everything, just in case.
    - A tax collector sent to assess an oubliette. Nobody has cancelled the order, so the survey continues.
    - Once the finest thief in the capital. Now trying to put everything back before the owners wake.
    - A shepherd who followed one lost ewe underground. That was six years ago, and the tracks are still fresh.
    - A court poet exiled for an accurate rhyme. Dresses beautifully and complains in strict metre.
    - Hanged once, by mistake, and pardoned a little late. Has been very relaxed about danger ever since.
    - A bell-founder, half deaf and wholly fearless. Feels the dragon's heartbeat through the soles of both feet.
    - An apprentice wizard whose master stepped into a hole mid-sentence. Knows the first half of many spells.
    - A soldier from the losing side of a forgotten war. Sleeps in boots and shares food without being asked.
    - A midwife who has delivered three children with scales this year. Brisk, kind and looking for someone to blame.
    - A statue that got bored and climbed down. Still learning about stairs, soup and other people's feelings.
    - A mapmaker ruined by coastlines that keep moving. Has worked out why, and wishes it were otherwise.
    - The heir to a great house, travelling under a bad false name. Everybody knows and is being nice about it.
    - A rat-catcher who finally asked the rats what they were running from. Has not slept well since.
    - A pilgrim whose god was dropped down a shaft. Prays downward now, and sometimes gets an answer.
    - A circus tumbler with a bad knee and a worse reputation. Has never met a drop without wondering.
    - A retired monster, much reduced. Wears a large hat and tries to be useful.
    - A cook from a warden's fort, the only one who skipped the soup. Carries the guilt and the good knives.
    - An astronomer who proved that the horizon is breathing. Was laughed out of the academy, and kept the telescope.

- _id: delverGoodAt0000
  name: "Delver: good at"
  img: oubliettes-table
  description: Roll two dice and keep the better when this helps.
  results:
    - Ropes, knots and long drops
    - Lying with a straight face
    - Fighting in tight places
    - Remembering old stories
    - Moving without a sound
    - Locks, traps and clockwork
    - Calming frightened creatures
    - Finding the way in the dark
    - Hitting things from far away
    - Haggling
    - Wards and counter-charms
    - Enduring the unendurable
    - Making friends of guards
    - Spotting what does not belong
    - Setting things on fire
    - Patching people up
    - Running, toward or away
    - Building something out of rubbish
    - Talking to the dead
    - Being terrifying

- _id: delverBadAt00000
  name: "Delver: bad at"
  img: oubliettes-table
  description: Roll two dice and keep the worse when this gets in the way.
  results:
    - Heights
    - Tight spaces
    - Waiting
    - Being polite to the powerful
    - Swimming
    - Following a plan
    - Letting an insult pass
    - Reading and writing
    - Handling anything fragile
    - Asking for help
    - Sneaking
    - Leaving a door unopened
    - Dealing with animals
    - Hurting anyone
    - Keeping a secret
    - Telling left from right
    - Retreating
    - Anything to do with magic
    - Trusting strangers
    - Being alone in the dark

- _id: delverThing00000
  name: "Delver: carries"
  img: oubliettes-table
  description: One possession that matters. Everyone has rope, food and a light.
  results:
    - A sword that apologises
    - A compass that points to the nearest lie
    - Chalk whose marks only friends can see
    - A jar holding one hour of daylight
    - Boots that remember every path
    - A dead warden's badge of office
    - A crowbar named Diplomacy
    - A mirror that shows the room as it was yesterday
    - A flute that puts stone to sleep
    - A coat with one more pocket than you have searched
    - A ferret of unusual intelligence
    - A ladder that folds into a walking stick
    - A coin that always comes back
    - A mask of somebody you almost recognise
    - A bow strung with a saint's hair
    - An umbrella rated for falling rocks
    - A skull that gives cautious advice
    - A spool of unbreakable red thread
    - A flask of extremely persuasive brandy
    - Gloves that can hold fire

- _id: delverGoal000000
  name: "Delver: wants"
  img: oubliettes-table
  description: Something of their own to chase while the world needs saving.
  results:
    - To clear a parent's name
    - To see the dragon's eye and live
    - To pay off a debt to something underground
    - To draw the first true map of the depths
    - To find who has been answering their prayers
    - To bring a friend's bones home
    - To be the hero of a really good song
    - To break the family curse before it passes on
    - To learn why the cult spared them
    - To put back what they stole
    - To beat an old rival to one discovery
    - To free a prisoner who was wrongly dropped
    - To earn enough never to go down again
    - To recover a missing year
    - To found a new order of wardens
    - To deliver a letter three centuries late
    - To be forgiven by one particular person
    - To find an apprentice worth the trouble
    - To reunite with their own shadow
    - To prove that the world can be saved for good

- _id: delverScar000000
  name: "Delver: scar"
  img: scar
  description: A further thing to be bad at, until you succeed in spite of it.
  results:
    - Running, on this ankle
    - Gripping with a burnt hand
    - Hearing over the ringing
    - Trusting a rope again
    - Facing an open flame
    - Seeing anything on the left
    - Speaking above a whisper
    - Lifting with cracked ribs
    - Going first
    - Keeping steady hands
    - Ignoring the voice from below
    - Remembering what was just said
    - Hiding, with this cough
    - Being believed, with these eyes
    - Staying awake
    - Keeping their temper
    - Looking down
    - Going into deep water
    - Standing firm when the chanting starts
    - Letting anyone out of sight
