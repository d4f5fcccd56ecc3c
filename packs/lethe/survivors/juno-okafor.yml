name: Juno Okafor
type: survivor
img: juno
system:
  description: Sixteen, grounded, and out of the window when the Shadows came. She still has the note that she meant
    to leave for her mother.
items:
  - name: Courier
    type: trait
    system:
      kind: noun
      description: She took the long way to Alder Street for a year, because of who signed for the parcels.
  - name: Reckless
    type: trait
    system:
      kind: adjective
      description: Her sister said that nobody could ride down the harbour steps.
  - name: Climb
    type: trait
    system:
      kind: verb
      description: From the roof of the corn exchange she once watched every lamp in town come on.
