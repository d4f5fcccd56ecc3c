# The system rolls on these tables by id, so the ids must not change.

- _id: situationIdea000
  name: "Idea: situation"
  img: situation
  description: A situation that is ready to start, with its threats.
  results:
    - link: The lamps go out
    - link: A child with your address
    - link: The untouched pharmacy
    - link: A voice you loved
    - link: Guards without orders
    - link: Other people's letters
    - link: The driver turns round
    - link: The radio reads names
    - link: The flooding cellar
    - link: A stranger's embrace
    - link: The memory market
    - link: One shadow too many
    - link: A full and silent house
    - link: Half an operation
    - link: The singing procession
    - link: Wet paint
    - link: The short way
    - link: A daughter's name
    - link: A Shadow in a jar
    - link: The cheerful town

- _id: threatIdea000000
  name: "Idea: threat"
  img: threat
  description: What could go wrong, for when nobody can think of anything.
  results:
    - link: A Shadow catches your scent.
    - link: The light goes out.
    - link: You are hurt.
    - link: Somebody else is hurt.
    - link: It takes too long.
    - link: You are cut off from the others.
    - link: You lose a keepsake.
    - link: The noise carries.
    - link: A friend forgets your face.
    - link: The way back closes.
    - link: You are left owing a favour.
    - link: They stop trusting you.
    - link: The supplies are ruined.
    - link: The crowd panics.
    - link: A Shadow learns your voice.
    - link: You lead them to the others.
    - link: Somebody follows you.
    - link: You let a secret slip.
    - link: You learn something you would rather not know.
    - link: Somebody has to stay behind.
    - link: It will only work this once.
    - link: You have to make a promise.
