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
      description: What is the one thing she ever put back?
  - name: Tender
    type: trait
    system:
      kind: adjective
      description: Who was gentle with her when they need not have been?
  - name: Listen
    type: trait
    system:
      kind: verb
      description: What did the old man tell her on the last night?
