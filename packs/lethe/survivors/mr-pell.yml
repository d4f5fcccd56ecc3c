name: Mr Pell
type: survivor
img: pell
system:
  description: A retired schoolmaster who taught half the town to read. He takes the register every morning, and it
    keeps getting shorter.
items:
  - name: Teacher
    type: trait
    system:
      kind: noun
      description: A boy at the back read his first whole sentence aloud, and looked round to see who had spoken.
  - name: Meticulous
    type: trait
    system:
      kind: adjective
      description: He once counted thirty onto the coach when there were thirty-one.
  - name: Explain
    type: trait
    system:
      kind: verb
      description: His mother showed him an eclipse with a candle and two potatoes.
