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
    - link: The sleeping bridge
    - link: Mistaken for the band
    - link: The lottery
    - link: Somebody on the rope
    - link: Eleven pennies
    - link: Proof of life
    - link: The dragon turns over
    - link: The runaway book
    - link: The singing door
    - link: Room for all but one
    - link: Three verses left
    - link: A vein with a pulse
    - link: One bedroll too many
    - link: The toll of one confession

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
    - link: A cultist with doubts
    - link: A fiddle that knows the tune
    - link: A rope that comes when called
    - link: The penny that comes back
    - link: An unkillable canary
    - link: A warden's master key
    - link: A face that things trust
    - link: A shaft named after you
