name: Tuppence
type: delver
img: tuppence
system:
  description: A goblin who was thrown down an oubliette as a baby and climbed out at eleven. Cheerful, light-fingered
    and still suspicious of the sky.
  notes: She remembers warm hands, too many of them, and a lullaby. What are the words?
items:
  - name: Climbing and squeezing through
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Leaving shiny things alone
    type: flaw
  - name: A key that fits any lock, once
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To thank whatever raised her down there
    type: goal
