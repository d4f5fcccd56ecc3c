name: Mother Nettle
type: delver
img: nettle
system:
  description: A hedge witch of ninety who has buried three husbands and dug one up again. Monsters remind her of her
    grandchildren, and she treats them accordingly.
  notes: She lent it out one hard winter and has the receipt somewhere. What did she get for it?
items:
  - name: Bargaining with things that are not human
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Hurrying
    type: flaw
  - name: A kettle whose steam shows what is coming
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To get her death back from whoever borrowed it
    type: goal
