name: Marit Sayle
type: survivor
img: marit
system:
  description: She broke into the wrong house and found an old man who took her for his daughter. She stayed until the
    end, and still carries his keys.
items:
  - name: Burglar
    type: trait
    system:
      kind: noun
      description: She opened a stolen locket, saw the curl of hair, and broke in again to return it.
  - name: Tender
    type: trait
    system:
      kind: adjective
      description: The baker caught her with the loaf, and asked whether she wanted it sliced.
  - name: Listen
    type: trait
    system:
      kind: verb
      description: On his last night the old man told her where everything was hidden, and she only held his hand.
