- name: A shed scale, big as a door
  type: bonus
  img: scale
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: Shield, sledge, raft or roof. It is always slightly warm.

- name: The candle that burns backward
  type: bonus
  img: candle
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: It grows as it burns, and lights a place as it used to be.

- name: A map that is still being drawn
  type: bonus
  img: map
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: Somebody a day ahead of you is adding to it. Their hand has begun to shake.

- name: A shell full of last words
  type: bonus
  img: shell
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: Hold it to your ear to hear what was last said in this place by someone who died here.

- name: A spare minute
  type: bonus
  img: hourglass
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: Turn the glass and everyone else waits. Helps whenever there is not quite enough time.

- name: Duchess, a pit goat
  type: bonus
  img: goat
  folder: Rewards
  system:
    kind: ally
    grantsDie: true
    description: She can stand on anything, eat anything and smell a cultist at fifty paces.

- name: The late Warden Amory
  type: bonus
  img: ghost
  folder: Rewards
  system:
    kind: ally
    grantsDie: true
    description: Dead two centuries and still on duty. He knows every gate, and can look through a wall if asked nicely.

- name: A raven who owes you
  type: bonus
  img: raven
  folder: Rewards
  system:
    kind: ally
    grantsDie: true
    description: It scouts, steals small things and does voices. It is keeping count.

- name: Falling well
  type: bonus
  img: skill
  folder: Rewards
  system:
    kind: ability
    grantsDie: true
    description: You have dropped so far, so often, that you have learned to steer.

- name: The speech of the deep
  type: bonus
  img: bonus
  folder: Rewards
  system:
    kind: ability
    grantsDie: true
    description: The things in the shafts understand you now, and find your accent charming.

- name: Hearing the heartbeat
  type: bonus
  img: bell
  folder: Rewards
  system:
    kind: ability
    grantsDie: true
    description: You feel the dragon stir a moment before the ground does.

- name: Free beds for life
  type: bonus
  img: bonus
  folder: Rewards
  system:
    kind: other
    grantsDie: false
    description: Word has got round. No innkeeper within a week's walk will take your money.

- name: A cultist with doubts
  type: bonus
  img: ally
  folder: Rewards
  system:
    kind: ally
    grantsDie: true
    description: He knows the passwords, the hymns and who is not speaking to whom.

- name: A fiddle that knows the tune
  type: bonus
  img: possession
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: Whatever the occasion calls for, it is already playing. You need only look busy.

- name: A rope that comes when called
  type: bonus
  img: possession
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: It unties itself and follows you down. It sulks if it is cut.

- name: The penny that comes back
  type: bonus
  img: possession
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: Spend it, bet it or drop it down a shaft. It returns by morning, smelling of where it has been.

- name: An unkillable canary
  type: bonus
  img: raven
  folder: Rewards
  system:
    kind: ally
    grantsDie: true
    description: It falls off its perch at any danger, and gets up again afterwards.

- name: A warden's master key
  type: bonus
  img: possession
  folder: Rewards
  system:
    kind: possession
    grantsDie: true
    description: It opens whatever was locked for a good reason.

- name: A face that things trust
  type: bonus
  img: ability
  folder: Rewards
  system:
    kind: ability
    grantsDie: true
    description: The old and terrible feel that they can talk to you.

- name: A shaft named after you
  type: bonus
  img: oubliette
  folder: Rewards
  system:
    kind: other
    grantsDie: false
    description: It is on all the new maps. People write to you when they drop things down it.
