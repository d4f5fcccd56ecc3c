name: Ines Calloway
type: survivor
img: ines
system:
  description: She was nine hours into a night shift when the patients began asking who she was. She has written all
    their names up her arm.
items:
  - name: Nurse
    type: trait
    system:
      kind: noun
      description: On the night she meant to resign, an old docker woke up and asked for her by name.
  - name: Unflappable
    type: trait
    system:
      kind: adjective
      description: She screamed once, in the linen cupboard, then washed her face and went back in.
  - name: Soothe
    type: trait
    system:
      kind: verb
      description: Her father hummed through the wall when she had the fever, all night, the same eight bars.
