- name: A situation
  img: lighthouse
  description: Read it out and ask what they do. When the answer is risky, ask the table what could go wrong.
  results:
    - The street lamps are going out one by one, at about walking pace.
    - A child asks you to take her home. She gives your address.
    - The pharmacy is untouched, and so dark that you cannot see the back wall.
    - A Shadow is speaking in the voice of someone you loved, and it has the details right.
    - The bridge guards have forgotten their orders, but not their rifles.
    - Someone in the shelter has been feeding the Shadows other people's letters.
    - The driver of your bus turns round and asks what all these pedals do.
    - A radio is reading out names. It has just reached your street.
    - The cellar is flooding, and the family inside does not know what a door is.
    - A stranger runs up and embraces you, weeping with relief.
    - A market trades in memories. The fuel you need costs a first kiss.
    - There is one more shadow on the wall than there are people at the fire.
    - A cinema is showing home movies to a full and silent house.
    - The only doctor remembers the first half of the operation.
    - A congregation is walking into the dark on purpose, singing.
    - You find a warning in your own handwriting. The paint is wet.
    - The tunnel is the short way. The long way will take until after sunset.
    - A man begs you to learn his daughter's name before he loses it.
    - A trapped Shadow offers to give something back.
    - The town ahead is bright, cheerful and has never heard of Shadows. It had not yesterday, either.

- name: What could go wrong
  img: threat
  description: For when the table runs dry.
  results:
    - A Shadow catches your scent.
    - The light goes out.
    - Somebody else pays for it.
    - It takes until dark.
    - You are cut off from the others.
    - You drop something you cannot replace.
    - You are hurt, and it shows.
    - The noise carries.
    - A friend forgets your face.
    - The way back closes.
    - You have to make a promise.
    - Somebody follows you.
    - You let a secret slip.
    - The supplies are spoiled.
    - A bystander panics.
    - It will only work this once.
    - You learn something you would rather not know.
    - They stop trusting you.
    - Somebody has to stay behind.
    - A Shadow learns your voice.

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
