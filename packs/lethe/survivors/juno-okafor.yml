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
      description: Which address does she always take the long way to?
  - name: Reckless
    type: trait
    system:
      kind: adjective
      description: Who dared her first?
  - name: Climb
    type: trait
    system:
      kind: verb
      description: Where is the roof that nobody else knows?
