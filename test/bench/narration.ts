// What the benchmark's tables say.

export const NARRATION = {
  places: [
    "The drowned chapel",
    "Under the toll bridge",
    "The salt market",
    "Nine flights down",
    "The keeper's garden",
  ],
  framings: [
    "<p>The water has reached the third pew. Somebody has lit the candles anyway, and they drift by in their dishes.</p>",
    "<p>Every door on the street stands open, and every table is laid.</p><p>At the far end, <em>one</em> is being cleared.</p>",
    "<p>The stair was cut for longer legs than yours. A rope hangs down the middle, and it is still swinging.</p>",
  ],
  attempts: [
    "I wedge my boot in the sluice gate and haul until something gives",
    "Talk the watchman round by asking after his daughter",
    "I go hand over hand along the gutter, with the lantern in my teeth",
    "Read the tide table aloud, as if it were a warrant",
    "Carry the old man across on my back",
    "I count the footsteps behind us, and stop dead on the ninth",
    "Pick the lock with the pin of the bishop's brooch",
  ],
  threats: [
    "The lantern goes into the water",
    "Somebody upstairs hears, and comes to look",
    "You are parted from the others",
    "It takes until the tide has turned",
    "The map is soaked through",
  ],
  remarks: [
    "If anybody asks, we were always going to come this way.",
    "I knew a song about this place. It did not end well, and it had forty verses.",
    "She puts the second cup back on the shelf, and does not say why.",
  ],
  summaries: [
    "They got through, wet to the neck, and left the gate open behind them.",
    "Nobody was hurt, but the watchman knows their faces now, and has begun to write things down.",
  ],
};

export const SURVIVORS = [
  { name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" },
  { name: "Ivo", noun: "Baker", adjective: "Kind", verb: "Carry" },
  { name: "Tam", noun: "Child", adjective: "Quick", verb: "Hide" },
  { name: "Odile", noun: "Judge", adjective: "Weary", verb: "Listen" },
];

export const DELVERS = [
  { name: "Wren", goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Get home" },
  { name: "Osk", goodAt: "Brawling", badAt: "Reading", thing: "Maul", goal: "Pay the debt" },
  { name: "Ilse", goodAt: "Old lore", badAt: "Running", thing: "Lantern", goal: "Find the book" },
  { name: "Pell", goodAt: "Sneaking", badAt: "Waiting", thing: "Lockpicks", goal: "Be famous" },
];
