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
      description: Who was his first passenger?
  - name: Sharp-eyed
    type: trait
    system:
      kind: adjective
      description: What does he wish he had not seen?
  - name: Navigate
    type: trait
    system:
      kind: verb
      description: Which lights mean that he is nearly home?
