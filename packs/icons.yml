# Each line makes icons/NAME.svg from a drawing on game-icons.net, in the tint that it is listed under.
# A source asks for one with `img: NAME`; without `img` it gets the icon named after its kind, or else its type.
# On the hotbar, a character's second trait of one kind gets a spare icon.
# Every drawing needs a credit in CREDITS.md.
#
# A game's portraits share one style: Oubliettes has drawings, and Lethe has faces. A face's numbers are variants of
# DiceBear's Notionists, and its colours are in tools/packs/faces.ts.
#   hair: its variant, its colour, and the colour of any hat     face: the brows, eyes, nose and lips
#   body: its variant, and the colour of the clothes             beard, glasses: a variant, if any
#
# New characters and people draw from delver-N and survivor-N. Each game's game.ts says how many there are.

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
  delver-1: wizard-face
  delver-5: female-vampire
  delver-9: egyptian-profile
  delver-13: goblin
  delver-17: badger
  delver-21: triton-head
  delver-23: hooded-figure
  delver-26: horned-helm
  delver-29: lynx-head
  delver-32: ninja-head
  delver-35: raccoon-head
  bett: cook
  ysolde: blacksmith

ember:
  flaw: cracked-shield
  wound: bleeding-wound
  scar: stitched-wound
  brannoch: dwarf-face
  isk: cowled
  pim: robe
  lovage: prayer
  delver-2: cleopatra
  delver-6: viking-head
  delver-10: barbute
  delver-14: elf-helmet
  delver-18: golem-head
  delver-22: spartan-helmet
  delver-25: swordwoman
  delver-28: blindfold
  delver-31: bandit
  delver-34: cloak-dagger

brass:
  goal: compass
  tuppence: goblin-head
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
  delver-3: orc-head
  delver-7: kenku-head
  delver-11: bad-gnome
  delver-15: bandana
  delver-19: dwarf-helmet

tallow:
  aldith: visored-helm
  quill: plague-doctor-profile
  lirazel: woman-elf-face
  crake: read
  famine: ogre
  goat: goat
  ghost: ghost-ally
  raven: raven
  hound: basset-hound-head
  listener: swamp-bat
  delver-4: monk-face
  delver-8: pirate-captain
  delver-12: caesar
  delver-16: warlock-hood
  delver-20: vampire-dracula
  delver-24: medusa-head
  delver-27: archer
  delver-30: spy
  delver-33: wisdom
  delver-36: light-helm

water:
  survivor: suspicious
  journey: journey
  situation: street-light
  trait: drop
  noun: person
  lethe-table: paper-boat
  lighthouse: lighthouse
  anselm: { skin: tan, hair: hat black navy, body: 12 straw, face: 8 2 19 21, beard: 2 }
  nell: { skin: warm, hair: 46 brown rust, body: 23 rust, face: 6 5 17 4 }
  mate: { skin: brown, hair: 39 black, body: 11 straw, face: 13 2 6 13 }
  ines: { skin: tan, hair: 14 black, body: 13 sky, face: 9 2 13 22 }
  bram: { skin: warm, hair: 49 grey, body: 20 navy, face: 7 1 2 21, beard: 10 }
  survivor-1: { skin: deep, hair: 20 black, body: 16 rust, face: 4 5 11 22 }
  survivor-5: { skin: brown, hair: 61 black straw, body: 3 white, face: 7 1 6 21, beard: 2 }
  survivor-9: { skin: tan, hair: 15 grey, body: 9 moss, face: 7 2 18 19, beard: 10 }
  survivor-13: { skin: pale, hair: 23 rust, body: 11 moss, face: 5 5 13 4 }
  survivor-17: { skin: deep, hair: 48 black, body: 15 straw, face: 1 5 3 23 }
  survivor-21: { skin: pale, hair: 8 straw navy, body: 21 rose, face: 13 4 17 21 }
  survivor-25: { skin: tan, hair: 37 white, body: 12 plum, face: 4 2 5 21 }
  survivor-29: { skin: brown, hair: 45 black rose, body: 24 rose, face: 1 5 17 14 }
  survivor-33: { skin: deep, hair: 40 grey, body: 13 rose, face: 5 2 11 23, glasses: 11 }

reed:
  verb: run
  alby: { skin: deep, hair: hat black moss, body: 25 moss, face: 6 2 10 4, beard: 9 }
  juno: { skin: deep, hair: 59 black, body: 23 straw, face: 11 5 11 17 }
  dov: { skin: warm, hair: 33 black, body: 10 white, face: 8 3 2 22, beard: 3 }
  teodor: { skin: pale, hair: 53 straw, body: 12 teal, face: 9 1 12 21, beard: 2 }
  survivor-2: { skin: pale, hair: 54 rust, body: 7 moss, face: 9 1 12 21, beard: 2 }
  survivor-6: { skin: warm, hair: 41 black, body: 12 rose, face: 9 3 14 4 }
  survivor-10: { skin: brown, hair: 36 black, body: 13 straw, face: 10 1 10 23 }
  survivor-14: { skin: tan, hair: 1 black, body: 1 rust, face: 6 5 8 13 }
  survivor-18: { skin: pale, hair: 18 white, body: 12 navy, face: 8 2 19 18, beard: 2 }
  survivor-22: { skin: tan, hair: 26 brown, body: 6 grey, face: 2 1 4 21, beard: 11 }
  survivor-26: { skin: deep, hair: 9 black, body: 5 moss, face: 9 1 1 22, beard: 12 }
  survivor-30: { skin: pale, hair: 4 straw, body: 10 rust, face: 7 1 18 17, beard: 9 }
  survivor-34: { skin: pale, hair: 12 rust, body: 11 sky, face: 6 5 11 22 }

dusk:
  threat: shadow-grasp
  adjective: feather
  kitchen: cooking-pot
  zofia: { skin: warm, hair: 28 rust, body: 17 plum, face: 12 1 5 23 }
  marit: { skin: pale, hair: 58 black, body: 8 navy, face: 10 5 13 21 }
  survivor-3: { skin: tan, hair: 62 plum, body: 21 plum, face: 5 5 13 22 }
  survivor-7: { skin: deep, hair: 60 black, body: 20 white, face: 8 5 2 22, glasses: 8 }
  survivor-11: { skin: pale, hair: 51 teal, body: 18 grey, face: 2 4 15 21 }
  survivor-15: { skin: brown, hair: 43 grey, body: 16 navy, face: 4 2 7 22, glasses: 3 }
  survivor-19: { skin: warm, hair: 57 black, body: 17 sky, face: 11 3 16 22 }
  survivor-23: { skin: deep, hair: 63 teal, body: 14 white, face: 10 5 10 22 }
  survivor-27: { skin: pale, hair: 11 brown, body: 22 sky, face: 12 5 9 22, glasses: 8 }
  survivor-31: { skin: tan, hair: 2 brown, body: 3 teal, face: 11 1 6 19 }
  survivor-35: { skin: warm, hair: 10 plum, body: 4 grey, face: 2 1 13 17 }

mist:
  npc: character
  ferrow: { skin: pale, hair: 30 grey, body: 5 navy, face: 2 1 7 19 }
  pell: { skin: pale, hair: 19 white, body: 19 brown, face: 4 2 19 21, beard: 7, glasses: 11 }
  wren: { skin: tan, hair: 38 brown, body: 16 rust, face: 2 5 6 17 }
  survivor-4: { skin: warm, hair: 29 white, body: 14 teal, face: 6 2 8 22, glasses: 11 }
  survivor-8: { skin: pale, hair: 47 straw, body: 23 navy, face: 11 5 17 17 }
  survivor-12: { skin: deep, hair: 31 white, body: 19 plum, face: 13 2 2 22, beard: 7 }
  survivor-16: { skin: warm, hair: hat black rust, body: 7 sky, face: 9 1 20 17 }
  survivor-20: { skin: brown, hair: 22 black, body: 23 teal, face: 5 5 11 17 }
  survivor-24: { skin: warm, hair: 25 black, body: 25 white, face: 6 3 14 4, glasses: 11 }
  survivor-28: { skin: warm, hair: 56 grey, body: 8 brown, face: 3 2 7 24 }
  survivor-32: { skin: brown, hair: 44 black, body: 16 straw, face: 8 5 12 21, beard: 1 }
  survivor-36: { skin: tan, hair: 35 white, body: 20 grey, face: 13 2 4 22, beard: 5 }
