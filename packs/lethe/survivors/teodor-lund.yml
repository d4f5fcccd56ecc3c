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
      description: At twelve fathoms he found a table still laid for dinner, and left it so.
  - name: Patient
    type: trait
    system:
      kind: adjective
      description: She said that she would be on the next boat, and he bought two teas.
  - name: Salvage
    type: trait
    system:
      kind: verb
      description: He went back into his parents' flooded house for the door frame with their heights on it.
