name: Doctor Quill
type: delver
img: quill
system:
  description: A physician struck from the rolls for curing someone who was meant to die. The mask never comes off.
    The bedside manner never went on.
  notes: The doctor tells the remedies apart by taste. Who was the patient, and what have they done since?
items:
  - name: Working out what is wrong with a body
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Comforting anyone
    type: flaw
  - name: A black bag of unlabelled remedies
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To take the dragon's pulse
    type: goal
