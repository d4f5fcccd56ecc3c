# Each line makes icons/NAME.svg from a drawing on game-icons.net, in the tint that it is listed under.
# A source asks for one with `img: NAME`; without `img` it gets the icon named after its kind, or else its type.
# On the hotbar, a character's second trait of one kind gets a spare icon.
# Every drawing needs a credit in CREDITS.md.

mask:
  motif-oubliettes: ouroboros

amber:
  delver: hood
  campaign: ouroboros
  bonus: sparkles
  skill: round-star
  possession: knapsack
  ally: shaking-hands
  ability: magic-swirl
  other: laurels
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
  pim: sing
  lovage: wool

brass:
  goal: compass
  tuppence: goblin-head
  bett: beer-stein
  ysolde: blacksmith
  nettle: witch-face
  map: treasure-map
  shell: spiral-shell
  writ: wax-seal
  pipe: whistle
  spare-1: spyglass
  spare-2: pine-tree
  spare-3: acorn
  spare-4: anchor
  spare-5: snail
  spare-6: lantern
  spare-7: fishbone
  spare-8: mushroom

tallow:
  aldith: visored-helm
  quill: plague-doctor-profile
  lirazel: woman-elf-face
  crake: crossbow
  famine: ogre
  goat: goat
  ghost: ghost-ally
  raven: raven
  hound: basset-hound-head
  listener: swamp-bat

water:
  survivor: suspicious
  journey: journey
  situation: street-light
  trait: drop
  noun: person
  lethe-table: paper-boat
  lighthouse: lighthouse
  anselm: lucky-fisherman
  nell: winter-hat
  mate: life-buoy
  ines: nurse-female
  bram: police-officer-head

reed:
  verb: run
  alby: subway-train
  juno: cycling
  dov: cook
  teodor: diving-helmet

dusk:
  threat: shadow-grasp
  adjective: feather
  kitchen: ghost
  zofia: juggler
  marit: bandana

mist:
  npc: character
  ferrow: captain-hat-profile
  pell: mustache
  wren: plane-pilot
