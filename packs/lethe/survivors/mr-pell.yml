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
      description: Which pupil did he fail?
  - name: Meticulous
    type: trait
    system:
      kind: adjective
      description: Which mistake does he check for every night?
  - name: Explain
    type: trait
    system:
      kind: verb
      description: Who first made something clear to him?
