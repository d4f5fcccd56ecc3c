# Threats that fit almost any action. Each description says what a middling die might leave.

- name: A Shadow catches your scent.
  type: threat
  system: { description: "In part: it knows which street, but not which door." }
- name: The light goes out.
  type: threat
  system: { description: "In part: it gutters, and will not last the next scene." }
- name: You are hurt.
  type: threat
  system: { description: "In part: you can walk on it, but not run." }
- name: Somebody else is hurt.
  type: threat
  system: { description: "In part: they will mend, and they saw whose fault it was." }
- name: It takes too long.
  type: threat
  system: { description: "In part: there is time to get away or to gather your things, but not both." }
- name: You are cut off from the others.
  type: threat
  system: { description: "In part: you can hear them, but not reach them." }
- name: You lose a keepsake.
  type: threat
  system: { description: "In part: you keep it, torn or soaked past reading." }
- name: The noise carries.
  type: threat
  system: { description: "In part: something far off stops moving to listen." }
- name: A friend forgets your face.
  type: threat
  system: { description: "In part: they know you, after a moment that you both notice." }
- name: The way back closes.
  type: threat
  system: { description: "In part: it will take one more person, slowly." }
- name: You are left owing a favour.
  type: threat
  system: { description: "In part: it is a small one, and they will ask at a bad time." }
- name: They stop trusting you.
  type: threat
  system: { description: "In part: they help, but somebody is told to watch you." }
- name: The supplies are ruined.
  type: threat
  system: { description: "In part: there is enough for all but one of you." }
- name: The crowd panics.
  type: threat
  system: { description: "In part: one person bolts, carrying something you need." }
- name: A Shadow learns your voice.
  type: threat
  system: { description: "In part: it has only one sentence. Which?" }
- name: You lead them to the others.
  type: threat
  system: { description: "In part: you notice in time to shout." }
