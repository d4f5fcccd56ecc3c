name: Anselm Roake
type: survivor
img: anselm
system:
  description: He has crossed the same river forty times a day for thirty years. He knows everyone in town by how they
    step into a boat.
items:
  - name: Ferryman
    type: trait
    system:
      kind: noun
      description: An aunt made him row the river blindfold, and name each bend by its sound.
  - name: Stubborn
    type: trait
    system:
      kind: adjective
      description: They offered him a house for his father's boat, and he went on eating his lunch.
  - name: Mend
    type: trait
    system:
      kind: verb
      description: His wife's kettle, with its third handle and its second bottom, still whistles her note.
