# Each line makes icons/NAME.svg from a drawing on game-icons.net, in the tint that it is listed under.
# A source asks for one with `img: NAME`; without `img` it gets the icon named after its type.
# Every drawing needs a credit in CREDITS.md.

mask:
  motif-oubliettes: ouroboros

amber:
  delver: hood
  campaign: ouroboros
  bonus: sparkles
  skill: round-star
  possession: knapsack
  scene: dungeon-gate
  oubliettes-table: rolling-dices
  oubliette: well
  oriel: nun-face
  osric: old-king
  hanne: barbarian
  bell: ringing-bell
  candle: candle-light
  scale: dorsal-scales
  hourglass: hourglass

ember:
  flaw: cracked-shield
  wound: bleeding-wound
  scar: stitched-wound
  brannoch: dwarf-face
  isk: cowled

brass:
  goal: compass
  tuppence: goblin-head
  nettle: witch-face
  map: treasure-map
  shell: spiral-shell
  writ: wax-seal
  pipe: whistle

tallow:
  aldith: visored-helm
  quill: plague-doctor-profile
  lirazel: woman-elf-face
  goat: goat
  ghost: ghost-ally
  raven: raven
  hound: basset-hound-head
  listener: swamp-bat

water:
  survivor: suspicious
  trait: drop
  lethe-table: paper-boat
  lighthouse: lighthouse
  anselm: lucky-fisherman
  ines: nurse-female
  bram: police-officer-head

reed:
  juno: cycling
  dov: cook
  teodor: diving-helmet

dusk:
  threat: shadow-grasp
  zofia: juggler
  marit: bandana

mist:
  pell: mustache
  wren: plane-pilot
