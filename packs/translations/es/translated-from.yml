# Written by npm run translate. Each hash is of a section's English.
delvers.md:
  Brannoch Deepwell: 1ca1d9d4
  Doctor Quill: f636b38a
  Hanne Oxbreaker: 53df851c
  Isk, Lately of the Cult: 3c0c323d
  Lirazel Thrice-Engaged: ede54938
  Mother Nettle: 691a125a
  Old King Osric: dfbb23d1
  Ser Aldith the Unhorsed: d6cb277f
  Sister Oriel Vane: 4f021357
  Tuppence: fd370acf
oubliettes-rules.md:
  Ouroboros & Oubliettes: 97668b34
  Playing a delver: ba749e13
  The world and the delvers: d9b4e4d7
  Trials: 35631dde
  Scenes: ce224c9a
  Wounds: 8ee80223
  The campaign: e4c42553
  Writing your own campaign: f2645de7
the-thirteenth-stroke.md:
  The Thirteenth Stroke: ec07d094
  "Notes: Start here": ede79697
  How to run a scene: 932453f4
  Hindrances: 82a1cc03
  "Notes: The twelve scenes": fa259773
  The Night the Spoons Hummed (casual): e50bb461
  Fire at the Bell-Works (dangerous): b41db41d
  The Last Warden (dangerous): "43497925"
  The Long Way Down (dangerous): 332e23eb
  The Halfway House (casual): 738c20b0
  The Court of the Unkillable (dangerous): a1811fc6
  The Pilgrims' Camp (casual): 89431f85
  The Founder's Cell (dangerous): 563d81c0
  Across the Scales (dangerous): 7b3a2e03
  Between Two Heartbeats (casual): a8903589
  Old Patience (dangerous): 8abd84eb
  Morning in Nether Tolling (casual): cdde1dd6
  The Felt Room (casual): f36d87e9
  The Lesser Oubliette (dangerous): dd8d1c07
  "Person: Bett Sallow": 265b8a5c
  "Person: Pim": a62a913a
  "Person: Hesper Crake": f187c8bc
  "Person: Mister Famine": 9392eb11
  "Person: Precentor Lovage": 3796386b
  "Person: Ysolde Marrow": 05ddfc03
  "Asset: The wardens' felt": f20defde
  "Asset: A character witness": 7614ed2b
  "Asset: The head start": d6ee1fa3
  "Asset: Pim's help": 5cf02203
  "Asset: The Measure": fdd236df
  "Notes: When things go sideways": 224adcc5
  Goals: b8e69625
  Wounds: 60eb0b04
  They go somewhere else: 39ab9cb6
  They stop the clapper, or Lovage, early: db6705d3
survivors.md:
  Anselm Roake: 18f46cc0
  Dov Marchetti: 6fbaffcf
  Ines Calloway: 3e8cc519
  Juno Okafor: 778f1357
  Marit Sayle: ccf7588d
  Mr Pell: 1bcef460
  Sergeant Bram Tully: 84fb2dac
  Teodor Lund: 575de28c
  The Great Zofia: 4986c322
  Wren Halloran: b570286f
lethe-rules.md:
  The Waters of Lethe: d8c757f1
  The Shadows and the survivors: acdb7369
  Actions and threats: 8ac21c31
  Pushing and oblivion: 2007b366
  Writing your own journey: d0ee9fda
the-last-ferry.md:
  The Last Ferry: 535afb9d
  "Notes: Start here": "54352e97"
  How to run an action: b8f01896
  "Notes: The way to the boat": 4a18d77b
  The library: 86f6de95
  The number nine tram: 29a076e2
  The house with the porch light: 3f760ce1
  The toll bridge: 17cd0588
  The lighthouse: 18f9e16a
  The last ferry: 5890742e
  The far shore: 56133dce
  "Person: Nell": ebd6cffc
  "Person: Alby": 0dc5223c
  "Person: The voice in the kitchen": 6425eedf
  "Person: Captain Ferrow": 512c51f8
  "Person: The mate": 12cd0357
  "Asset: The Book": ca049245
  "Asset: Storm lanterns": d763e957
  "Asset: Ferrow's guards": 4845dc19
  "Notes: When things go sideways": 224adcc5
  Somebody forgets: b46f34d1
  They wander: 057c502b
