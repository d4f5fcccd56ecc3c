name: Sergeant Bram Tully
type: survivor
img: bram
system:
  description: Two weeks from his pension, and the only officer who still remembers where the station is. He goes on
    walking his beat.
items:
  - name: Constable
    type: trait
    system:
      kind: noun
      description: Whom did he let go with a warning?
  - name: Loyal
    type: trait
    system:
      kind: adjective
      description: What promise did he make at a graveside?
  - name: Protect
    type: trait
    system:
      kind: verb
      description: Who was standing behind him, the first time?
