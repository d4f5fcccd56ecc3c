- name: Running, on this ankle
  type: wound
  img: scar
  folder: Scars
  system:
    description: It made a noise like a green stick.

- name: Gripping with a burnt hand
  type: wound
  img: scar
  folder: Scars
  system:
    description: The rope went through it for forty feet.

- name: Hearing over the ringing
  type: wound
  img: scar
  folder: Scars
  system:
    description: One high note, day and night.

- name: Trusting a rope again
  type: wound
  img: scar
  folder: Scars
  system:
    description: You checked that knot. You know that you checked it.

- name: Ignoring the voice from below
  type: wound
  img: scar
  folder: Scars
  system:
    description: It is never unkind, which is the trouble.

- name: Being believed, with these eyes
  type: wound
  img: scar
  folder: Scars
  system:
    description: The pupils have gone tall and narrow.

- name: Going first
  type: wound
  img: scar
  folder: Scars
  system:
    description: You used to, without thinking.

- name: Hiding, with this cough
  type: wound
  img: scar
  folder: Scars
  system:
    description: You breathed something old, and it has settled in.

- name: Lifting with cracked ribs
  type: wound
  img: scar
  folder: Scars
  system:
    description: Laughing is out of the question too.

- name: Keeping steady hands
  type: wound
  img: scar
  folder: Scars
  system:
    description: They are fine until somebody is depending on them.
