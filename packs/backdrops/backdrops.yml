# Each picture is a drawing in art/backdrops. Stories hold these ids, so they never change.
- _id: bgTown0000000000
  name: The Town in the Rain
  picture: town
  folder: Ouroboros & Oubliettes
- _id: bgShaft000000000
  name: The Shaft
  picture: shaft
  folder: Ouroboros & Oubliettes
- _id: bgHall0000000000
  name: The Buried Hall
  picture: hall
  folder: Ouroboros & Oubliettes
- _id: bgScales00000000
  name: The Dragon's Scales
  picture: scales
  folder: Ouroboros & Oubliettes
- _id: bgCity0000000000
  name: The Dark City
  picture: city
  folder: The Waters of Lethe
- _id: bgBridge00000000
  name: The Bridge
  picture: bridge
  folder: The Waters of Lethe
- _id: bgLighthouse0000
  name: The Lighthouse
  picture: lighthouse
  folder: The Waters of Lethe
- _id: bgFerry000000000
  name: The Ferry
  picture: ferry
  folder: The Waters of Lethe
- _id: bgLibrary0000000
  name: The Reading Room
  picture: library
  folder: The Waters of Lethe
- _id: bgHouse000000000
  name: The Porch Light
  picture: house
  folder: The Waters of Lethe
