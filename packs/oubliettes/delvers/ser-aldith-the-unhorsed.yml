name: Ser Aldith the Unhorsed
type: delver
img: aldith
system:
  description: She lost thirty-one tournaments in a row and got up after every one. Nobody alive knows more about
    being hit. She remains unfailingly courteous.
  notes: She can name the blow behind every dent. Whose colours does she still wear, and do they know?
items:
  - name: Standing between friends and harm
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Telling a lie
    type: flaw
  - name: A dented shield that rings before an ambush
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To win, just once, when it matters
    type: goal
