name: Old King Osric
type: delver
img: osric
system:
  description: His kingdom slid into a sinkhole while he was out fishing. He has one crown, no subjects and a voice
    that still makes people stand up straight.
  notes: He has knighted most of the party at least twice. What warning did he ignore that morning?
items:
  - name: Giving orders that get obeyed
    type: bonus
    img: skill
    system:
      kind: skill
  - name: Doing anything practical
    type: flaw
  - name: A royal seal that the dead still honour
    type: bonus
    img: possession
    system:
      kind: possession
  - name: To find one living subject and apologise
    type: goal
