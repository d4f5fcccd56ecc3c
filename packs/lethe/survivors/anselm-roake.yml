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
      description: Who taught him the river?
  - name: Stubborn
    type: trait
    system:
      kind: adjective
      description: What did he once refuse to sell?
  - name: Mend
    type: trait
    system:
      kind: verb
      description: What has he repaired so often that none of it is original?
