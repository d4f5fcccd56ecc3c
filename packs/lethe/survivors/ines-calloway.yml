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
      description: Which patient made her stay in the job?
  - name: Unflappable
    type: trait
    system:
      kind: adjective
      description: When did she last panic?
  - name: Soothe
    type: trait
    system:
      kind: verb
      description: Whose song does she hum at bedsides?
