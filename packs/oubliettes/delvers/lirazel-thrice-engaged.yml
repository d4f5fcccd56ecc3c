name: Lirazel Thrice-Engaged
type: delver
img: lirazel
system:
  description: An elf duellist with debts in four cities and admirers in five. She will live to see the world end, so
    she takes the matter personally.
  notes: Lirazel is only the name on her luggage. Who holds the real one, and what can they make her do?
items:
  - name: Swordplay with an audience
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Walking away from a wager
    type: flaw
  - name: A cloak that makes its own entrance
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To win back the true name she lost at cards
    type: goal
