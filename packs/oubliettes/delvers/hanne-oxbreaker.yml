name: Hanne Oxbreaker
type: delver
img: hanne
system:
  description: A quarry hand who once carried a church bell up a mountain for a bet. She is gentle, literal and saving
    up for an orchard.
  notes: She plants an apple pip wherever the party camps. Who holds the indenture, and why won't they sell?
items:
  - name: Lifting, hauling and breaking
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Noticing that she is being tricked
    type: flaw
  - name: A hammer headed with a dragon's milk tooth
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To buy back her sister's indenture
    type: goal
