- name: Ambush at the ford
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: "Halfway across, with the water at your belts, you notice that the washerwomen on both banks are
      wearing the same ring: a serpent eating its tail. They put down the laundry."
    notes: >-
      They want whatever the party found last, and would rather not drown for it. The current, the wet sheets and a
      tethered punt are all there to be used.


      Failure: they get it. Draw: it washes downstream, and both sides go after it. Win: the party keeps it and
      takes a talkative prisoner.
    opening: One attacker recognises a delver, and offers news of what they want in return for being let go.

- name: The collapsing gallery
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: Dust sifts from the roof in a long straight line. Somewhere behind you a pit prop snaps, then its
      neighbour. Ahead, somebody is calling for help.
    notes: >-
      A surveyor is pinned under a beam, forty paces short of the exit. She will not leave without her notebook.


      Failure: the party is shut in on the wrong side. Draw: everyone gets out, without the notebook. Win: the
      notebook too, and it shows a way that nobody else knows.
    opening: The fall lays bare a sealed niche. Inside is something that a delver has been looking for, and there is
      barely time.

- name: A prisoner asks for parole
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: The thing in the cell has put on a face to talk to you, and has nearly got it right. It knows what you
      came to learn. All it asks is five minutes under the open sky.
    notes: >-
      It never lies, and its idea of a minute is geological. Threats, flattery, riddles and careful drafting all
      count as actions.


      Failure: it slips out inside somebody's reflection. Draw: no deal. Win: it talks, and settles for a good
      description of a cloud.
    opening: It knows what each of them wants, and gives one a true clue as a free sample.

- name: Dinner with the faithful
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: Your host is charming, the goose is excellent, and the seating plan has put a cultist on each side of
      each of you. The key you need is hanging round the host's neck.
    notes: >-
      Nobody will draw a blade before the cheese. The guests honestly believe that five good generations are better
      than a hundred wretched ones, and enjoy the argument.


      Failure: the wine was drugged. Draw: a polite escape with no key. Win: the key, and a guest who has begun to
      doubt.
    opening: The host can grant one delver's wish tomorrow, and says so in front of everyone.

- name: The night market at the rim
  type: scene
  folder: Story scenes
  system:
    dangerous: false
    description: Stalls crowd the very lip of the shaft, selling whatever the hooks have brought up. There are fried
      eels, second-hand prophecies, and a man who will lower you a hundred feet for a penny.
    notes: Let everyone buy one odd thing and hear one rumour. Ask each player what their delver sees that they cannot
      afford. If somebody steals it, turn the scene dangerous.
    opening: A stallholder is using something tied to a delver's goal as a paperweight.

- name: A dry ledge and a small fire
  type: scene
  folder: Story scenes
  system:
    dangerous: false
    description: Nothing has tried to kill you for an hour. There is room to lie down, a trickle of clean water and just
      enough fuel for tea.
    notes: Ask each player for one thing that their delver misses, and one question for a companion. If somebody tends
      another's hurt, this is a good time to heal a wound.
    opening: Earlier travellers scratched messages here. One is addressed to a delver by name.
