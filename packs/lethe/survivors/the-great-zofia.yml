name: The Great Zofia
type: survivor
img: zofia
system:
  description: A street conjuror with six names and a story for each. She would quite like to lose some of her past,
    but it never takes the right parts.
items:
  - name: Conjuror
    type: trait
    system:
      kind: noun
      description: A lodger took a coin from her ear, and on the day he left he showed her how.
  - name: Charming
    type: trait
    system:
      kind: adjective
      description: A man in the front row saw exactly how it was done, and came back every night.
  - name: Distract
    type: trait
    system:
      kind: verb
      description: She did card tricks under the blanket, so that her brother would not hear the shouting.
