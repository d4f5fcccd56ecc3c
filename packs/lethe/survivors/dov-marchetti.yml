name: Dov Marchetti
type: survivor
img: dov
system:
  description: He runs the all-night café by the tram sheds and believes that nobody is past saving until they refuse
    soup. The recipe was never written down.
items:
  - name: Cook
    type: trait
    system:
      kind: noun
      description: His grandmother stood him on a crate and let him salt the soup.
  - name: Generous
    type: trait
    system:
      kind: adjective
      description: A tram conductor gave him half a sandwich every night for one whole winter.
  - name: Improvise
    type: trait
    system:
      kind: verb
      description: The wedding cake fell down the stairs, and he served two hundred trifles.
