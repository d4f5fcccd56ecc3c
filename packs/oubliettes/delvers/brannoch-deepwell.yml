name: Brannoch Deepwell
type: delver
img: brannoch
system:
  description: Forty years a shaft-sinker, with nine fingers to show for it. He talks to stone more kindly than to
    people, and stone has never lied to him.
  notes: He raps on every wall and mutters the answer. Who in the party does he trust to hold the other end?
items:
  - name: Knowing what will hold and what will fall
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Admitting he was wrong
    type: flaw
  - name: A rope that has never once been too short
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To reseal the pit his grandfather opened
    type: goal
