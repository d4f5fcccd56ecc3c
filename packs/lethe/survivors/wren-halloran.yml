name: Wren Halloran
type: survivor
img: wren
system:
  description: A crop-duster pilot with no fuel and a fine sense of direction. From the air he saw how far the dark
    goes, and he has told nobody.
items:
  - name: Pilot
    type: trait
    system:
      kind: noun
      description: His first passenger was his mother, who kept her hat on and her eyes open.
  - name: Sharp-eyed
    type: trait
    system:
      kind: adjective
      description: He saw the lights go out along the coast, town by town, before anyone would believe it.
  - name: Navigate
    type: trait
    system:
      kind: verb
      description: The gasworks, the chapel, then the one window that was always left lit for him.
