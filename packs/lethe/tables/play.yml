- name: What goes with it
  img: trait
  description: When a trait is forgotten, one small thing goes too. Ask the player what it was.
  results:
    - The smell of a particular kitchen
    - The person who taught you
    - A nickname, and who used it
    - How you got that scar
    - The words of a song, but not the tune
    - The way to a house where you were happy
    - Why you keep that thing in your pocket
    - The best day of one summer
    - A joke that only two people understood
    - What you were so angry about
    - The first time somebody was proud of you
    - Whom you were going to tell about all this
