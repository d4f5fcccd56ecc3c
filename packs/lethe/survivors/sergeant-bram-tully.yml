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
      description: He let a girl off with a warning, and twenty years later she sent him a wedding invitation.
  - name: Loyal
    type: trait
    system:
      kind: adjective
      description: He promised at his partner's grave to look in on the family, and has not missed a Sunday.
  - name: Protect
    type: trait
    system:
      kind: verb
      description: He was nine, the dog was enormous, and his little brother had hold of his belt.
