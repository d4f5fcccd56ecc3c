name: Sister Oriel Vane
type: delver
img: oriel
system:
  description: The last archivist of an abbey that fell down a hole. She has read everything about the dragon and will
    tell you all of it, loudly, at the worst moment.
  notes: The lantern dims about once an hour, and somebody has to whisper to it. What has she already fed it?
items:
  - name: Reading dead languages
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Keeping quiet
    type: flaw
  - name: A lantern that burns on secrets
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To find the shaft that took her brother
    type: goal
