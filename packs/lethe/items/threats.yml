# Threats that fit almost any action. `inPart` says what a middling die might leave.

- name: A Shadow catches your scent.
  type: threat
  system: { inPart: "It knows which street, but not which door." }
- name: The light goes out.
  type: threat
  system: { inPart: "It gutters, and will not last the next scene." }
- name: You are hurt.
  type: threat
  system: { inPart: "You can walk on it, but not run." }
- name: Somebody else is hurt.
  type: threat
  system: { inPart: "They will mend, and they saw whose fault it was." }
- name: It takes too long.
  type: threat
  system: { inPart: "There is time to get away or to gather your things, but not both." }
- name: You are cut off from the others.
  type: threat
  system: { inPart: "You can hear them, but not reach them." }
- name: You lose a keepsake.
  type: threat
  system: { inPart: "You keep it, torn or soaked past reading." }
- name: The noise carries.
  type: threat
  system: { inPart: "Something far off stops moving to listen." }
- name: A friend forgets your face.
  type: threat
  system: { inPart: "They know you, after a moment that you both notice." }
- name: The way back closes.
  type: threat
  system: { inPart: "It will take one more person, slowly." }
- name: You are left owing a favour.
  type: threat
  system: { inPart: "It is a small one, and they will ask at a bad time." }
- name: They stop trusting you.
  type: threat
  system: { inPart: "They help, but somebody is told to watch you." }
- name: The supplies are ruined.
  type: threat
  system: { inPart: "There is enough for all but one of you." }
- name: The crowd panics.
  type: threat
  system: { inPart: "One person bolts, carrying something you need." }
- name: A Shadow learns your voice.
  type: threat
  system: { inPart: "It has only one sentence. Which?" }
- name: You lead them to the others.
  type: threat
  system: { inPart: "You notice in time to shout." }
- name: Somebody follows you.
  type: threat
  system: { inPart: "They keep their distance, for now." }
- name: You let a secret slip.
  type: threat
  system: { inPart: "Only one person hears, and says nothing yet." }
- name: You learn something you would rather not know.
  type: threat
  system: { inPart: "You only suspect it." }
- name: Somebody has to stay behind.
  type: threat
  system: { inPart: "They can catch up, if you wait somewhere dangerous." }
- name: It will only work this once.
  type: threat
  system: { inPart: "It will work once more, badly." }
- name: You have to make a promise.
  type: threat
  system: { inPart: "You can keep it, if you go out of your way." }
