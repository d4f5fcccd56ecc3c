name: Teodor Lund
type: survivor
img: teodor
system:
  description: A harbour diver who was on the bottom when it happened. He came up to find his crew still working the
    pump, with no idea why.
items:
  - name: Diver
    type: trait
    system:
      kind: noun
      description: What did he find down there and leave?
  - name: Patient
    type: trait
    system:
      kind: adjective
      description: Whom is he still waiting for?
  - name: Salvage
    type: trait
    system:
      kind: verb
      description: What did he save from his parents' house?
