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
