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
      description: Whose kitchen does he dream about?
  - name: Generous
    type: trait
    system:
      kind: adjective
      description: Who fed him when he had nothing?
  - name: Improvise
    type: trait
    system:
      kind: verb
      description: What went wrong at the wedding, and how did he save it?
