name: Isk, Lately of the Cult
type: delver
img: isk
system:
  description: Isk was raised to free the dragon, then held a newborn niece and did the arithmetic. The passwords
    still work. So does the guilt.
  notes: Isk still hums the hymns when frightened. Who is the friend, and how did they part?
items:
  - name: Passing as one of the faithful
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Disobeying a confident voice
    type: flaw
  - name: A stolen hymnal with the rites in its margins
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To bring one old friend out of the cult
    type: goal
