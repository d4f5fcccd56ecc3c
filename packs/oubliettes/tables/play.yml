- name: A scene, right now
  img: scene
  description: Read it out, say whether it is casual or dangerous, and ask the first player what they do.
  results:
    - The only bridge is a sleeping creature, and it is starting to dream.
    - Cultists are holding a wedding, and you have been mistaken for the band.
    - A village has drawn lots for who goes down the hole. The winner is six.
    - The rope above you goes slack. Then somebody starts climbing down it.
    - A rival party offers to share their camp. There is one more bedroll than there are rivals.
    - The relic is on sale at a public auction, and you have eleven pennies.
    - A warden will open the gate for anyone who can prove that she is still alive.
    - The dragon shifts in its sleep, and the wall becomes the floor.
    - A wounded cultist asks you to carry a message to her children.
    - The library is on fire, and the book you need is running away.
    - Something unkillable politely asks what year it is.
    - A toll-keeper wants one true confession from each of you.
    - Warm black water is rising, and the door opens only to a song.
    - You find your own camp, a week old, in a place you have never been.
    - The duke has converted, and would love you to stay to dinner.
    - Miners have struck a vein. It has a pulse.
    - A prisoner swaps shadows with one of you and makes a run for it.
    - The lift holds all of you but one, and the scratching is getting closer.
    - A festival crowd is dancing a rite without knowing it. Three verses remain.
    - For once there is a dry ledge, a small fire and nothing trying to kill you.

- name: An oubliette
  img: oubliette
  description: A shaft, and what was dropped down it because nothing could destroy it.
  results:
    - The Bride's Well, hung with veils, holds a promise that comes true for whoever hears it.
    - Old Gullet, which swallows twice a day, holds an army that was never told to stop.
    - The Inkpot, black to the brim, holds a book that rewrites its readers.
    - Saint Orrin's Chimney, breathing warm ash, holds a fire that loves people.
    - The King's Mistake, under the throne itself, holds the rightful heir.
    - The Ninety Stairs, which number ninety-one going up, hold whoever built the extra one.
    - Coldharbour, a whirlpool frozen in mid-turn, holds a winter that would not leave.
    - The Ear, where every whisper in the land arrives, holds the dragon's name.
    - Widow's Drop, roped off with braided hair, holds a sword that wins every war it starts.
    - The Hive, walled in wax, holds a queen who was once a city.
    - The Upward Pit, in the roof of a cave, holds a star that fell on purpose.
    - Penny Deep, paved with wishes, holds the thing that has been granting them.
    - The Glass Throat, clear for a mile down, holds a reflection with no owner.
    - Mercy, lined with cushions, holds a child who cannot be woken safely.
    - The Sundial, lit only at midnight, holds the day on which the cult won.
    - Tanner's Sink, which no one can stand downwind of, holds a plague with good manners.
    - The Wandering Hole, last seen near the coast, holds the road to a lost country.
    - The Orchard, where the trees grow downward, holds a fruit that cures hope.
    - The Second Moon, a round white lake, holds a tide that wants the mountains.
    - The New One, dug last spring, is empty, and has your names over the door.
