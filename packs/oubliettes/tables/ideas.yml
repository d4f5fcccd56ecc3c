# The system rolls on these tables by id, so the ids must not change.

- _id: sceneIdea0000000
  name: "Idea: scene"
  img: scene
  description: A scene that is ready to start.
  results:
    - link: Ambush at the ford
    - link: The collapsing gallery
    - link: A prisoner asks for parole
    - link: Dinner with the faithful
    - link: The night market at the rim
    - link: A dry ledge and a small fire

- _id: rewardIdea000000
  name: "Idea: reward"
  img: other
  description: Something lasting, for a BIG win.
  results:
    - link: A shed scale, big as a door
    - link: The candle that burns backward
    - link: A map that is still being drawn
    - link: A shell full of last words
    - link: A spare minute
    - link: Duchess, a pit goat
    - link: The late Warden Amory
    - link: A raven who owes you
    - link: Falling well
    - link: The speech of the deep
    - link: Hearing the heartbeat
    - link: Free beds for life
