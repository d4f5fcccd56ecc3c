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
      description: Who showed her the coin trick?
  - name: Charming
    type: trait
    system:
      kind: adjective
      description: Who saw through her and stayed anyway?
  - name: Distract
    type: trait
    system:
      kind: verb
      description: What was she keeping her little brother from hearing?
