- name: Ambush at the ford
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      Halfway across, with the water at your belts, you notice that the washerwomen on both banks are wearing
      the same ring: a serpent eating its tail. They put down the laundry.
    notes: >-
      They want whatever the party found last, and would rather not drown for it. The current, the wet sheets
      and a tethered punt are all there to be used.
    hindrance: Waist-deep water
    opening: >-
      One attacker recognises a delver, and offers news of what they want in return for being let go.
    outcomes:
      failure: The washerwomen take what they came for, and leave you to dry.
      draw: The prize washes downstream, and both sides go after it.
      win: You keep what is yours, and take a talkative prisoner.
      bigWin: You keep what is yours, and find the cult's own map in the washing.
    reward: A map that is still being drawn

- name: The collapsing gallery
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      Dust sifts from the roof in a long straight line. Somewhere behind you a pit prop snaps, then its
      neighbour. Ahead, somebody is calling for help.
    notes: >-
      A surveyor is pinned under a beam, forty paces short of the exit. She will not leave without her notebook.
    opening: >-
      The fall lays bare a sealed niche. Inside is something that a delver has been looking for, and there is
      barely time.
    outcomes:
      failure: The roof comes down, with you on the wrong side of it.
      draw: Everyone gets out, without the notebook.
      win: You save the surveyor and her notebook, which shows a way that nobody else knows.
      bigWin: You save the surveyor, her notebook and her goat. She insists that you keep the goat.
    reward: Duchess, a pit goat

- name: A prisoner asks for parole
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The thing in the cell has put on a face to talk to you, and has nearly got it right. It knows what you
      came to learn. All it asks is five minutes under the open sky.
    notes: >-
      It never lies, and its idea of a minute is geological. Threats, flattery, riddles and careful drafting all
      count as actions.
    opening: It knows what each of them wants, and gives one a true clue as a free sample.
    outcomes:
      failure:
        markdown: |
          It thanks you, and the cell is suddenly empty.

          Secret: It has left inside somebody's reflection. Choose whose.
      draw: There is no deal. It says that it can wait.
      win: It talks, and settles for a good description of a cloud.
      bigWin: >-
        It tells you everything for a description of a cloud, and throws in a lesson in its language.
    reward: The speech of the deep

- name: Dinner with the faithful
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      Your host is charming, the goose is excellent, and the seating plan has put a cultist on each side of each
      of you. The key you need is hanging round the host's neck.
    notes: >-
      Nobody will draw a blade before the cheese. The guests honestly believe that five good generations are
      better than a hundred wretched ones, and enjoy the argument.
    opening: The host can grant one delver's wish tomorrow, and says so in front of everyone.
    outcomes:
      failure: The wine was drugged. You wake in the cellar, with a thank-you note.
      draw: You make a polite escape, with no key.
      win: You leave with the key, and one guest has begun to doubt.
      bigWin: You leave with the key, and with a guest who has changed sides between courses.
    reward: A cultist with doubts

- name: The night market at the rim
  type: scene
  folder: Story scenes
  system:
    dangerous: false
    description: >-
      Stalls crowd the very lip of the shaft, selling whatever the hooks have brought up. There are fried eels,
      second-hand prophecies, and a man who will lower you a hundred feet for a penny.
    notes: >-
      Let everyone buy one odd thing and hear one rumour. Ask each player what their delver sees that they
      cannot afford. If somebody steals it, turn the scene dangerous.
    opening: A stallholder is using something tied to a delver's goal as a paperweight.

- name: A dry ledge and a small fire
  type: scene
  folder: Story scenes
  system:
    dangerous: false
    description: >-
      Nothing has tried to kill you for an hour. There is room to lie down, a trickle of clean water and just
      enough fuel for tea.
    notes: >-
      Ask each player for one thing that their delver misses, and one question for a companion. If somebody
      tends another's hurt, this is a good time to heal a wound.
    opening: Earlier travellers scratched messages here. One is addressed to a delver by name.

- name: The sleeping bridge
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The only bridge across the chasm is a sleeping creature, with its chin on one side and its tail on the
      other. It is starting to dream, and its legs twitch.
    notes: >-
      It dreams of chasing something. It can be soothed, tiptoed over or tied down. Halfway across, it begins to
      roll over.
    opening: Something that a delver wants is tangled in its mane, well off the safe path.
    outcomes:
      failure: It wakes and stretches, and you land a long way from where you meant to.
      draw: You scramble back to the side that you started on.
      win: You cross, and it sleeps on.
      bigWin: You cross, and it sheds a scale in its sleep, right at your feet.
    reward: A shed scale, big as a door

- name: Mistaken for the band
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      Two hundred cultists are holding a wedding, and an usher is very glad that you have come at last. He shows
      you to the instruments. The door that you need is behind the cake.
    notes: >-
      The first dance is a real rite, and fails if it is played wrongly enough. The real band arrives in the
      third round.
    opening: The bride knows one delver's name, and what they are looking for.
    outcomes:
      failure: You are found out, and leave by the window, in pieces of cake.
      draw: You play until dawn, and never get near the door.
      win: You slip through the door during the applause.
      bigWin: >-
        You slip through the door during the third encore, and are allowed to keep the fiddle.
    reward: A fiddle that knows the tune

- name: The lottery
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      A village has drawn lots for who goes down the hole this year. The winner is six, and has been given a new
      hat. Everyone is trying very hard to look pleased.
    notes: >-
      The thing in the hole asked only for somebody to talk to, and the message was garbled generations ago.
      Everyone who went down is still there, and bored.
    opening: One of those who went down long ago knew something about a delver's goal.
    outcomes:
      failure: The village agrees to send you instead, at once, without a rope.
      draw: The lottery is put off for a month.
      win: The lottery is ended, and the earlier winners climb out, blinking.
      bigWin: >-
        The lottery is ended, everyone comes home, and the story runs ahead of you to every inn.
    reward: Free beds for life

- name: Somebody on the rope
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The rope above you goes slack, and your lamp goes out. Then the rope tightens again, and somebody starts
      climbing down it, with too many hands.
    notes: >-
      It collects climbers' knots, and is untying these as it comes. There is a ledge off to one side, within a
      swing. Anyone who makes a light may untick the hindrance.
    hindrance: Pitch darkness
    opening: It wears a knot that one delver would know anywhere.
    outcomes:
      failure: The last knot comes undone, and so do your plans.
      draw: You reach a ledge, and it takes the rope.
      win: You trade it a knot that it has never seen, and it lowers you all the way.
      bigWin: It is so pleased with your knots that it leaves you the best rope in its collection.
    reward: A rope that comes when called

- name: Eleven pennies
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The relic is lot forty at a public auction. The cult is in the front row with a chest of gold. You have
      eleven pennies, and they have reached lot thirty-six.
    notes: >-
      They might discredit the relic, swap the lots, rob the cult or auction something of their own. The
      auctioneer cannot resist a good story.
    opening: Lot thirty-eight is something that a delver wants.
    outcomes:
      failure: The cult gets the relic, and you appear to have bought a wardrobe.
      draw: The sale is abandoned in uproar, and the relic goes back in the vault.
      win: The relic is knocked down to you.
      bigWin: The relic is yours for ten pennies, and the last one turns out to be special.
    reward: The penny that comes back

- name: Proof of life
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The warden at the gate is a skeleton in a well-kept uniform. He will open it, he says, for anyone who can
      settle a small worry of his, and prove that he is still alive.
    notes: >-
      He knows, really. He is afraid that if he is dead he is off duty, and nobody will mind the gate. His
      halberd works either way.
    opening: He remembers everyone who has passed, and one of them matters to a delver.
    outcomes:
      failure: He takes it badly, and so does the halberd.
      draw: He needs time to think. The gate stays shut.
      win: He accepts the truth, or a kind lie, and opens the gate.
      bigWin: He opens the gate, locks it behind you, and asks whether he might come along.
    reward: The late Warden Amory

- name: The dragon turns over
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      Far below, something shifts in its sleep. The lamp swings out sideways and stays there. Then the wall
      becomes the floor, and everything in the hall starts to arrive.
    notes: >-
      First comes the furniture, then the statues, then the lake from next door. The exit is now in the ceiling.
      Anyone who is roped on may untick the hindrance.
    hindrance: Nothing stays level
    opening: A door that could never be reached is now underfoot, with a delver's name on it.
    outcomes:
      failure: You are poured down a corridor with the furniture.
      draw: You hang on until it stops, no nearer the exit.
      win: You ride the wreckage up to the exit.
      bigWin: You step through the exit as it goes by, and find that you have the knack of this.
    reward: Falling well

- name: The runaway book
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The library is on fire, and the book that you need has jumped off its shelf and is running away. So are
      all the others.
    notes: >-
      It is frightened, and hides among its own sequels. The librarian will not leave until every loan is
      stamped.
    opening: One delver's goal has a whole shelf to itself, and the fire is two bays off.
    outcomes:
      failure: The book gets away, and the roof does not wait for you.
      draw: You catch the index, which tells you exactly what you have missed.
      win: You catch the book, and it falls open at the right page.
      bigWin: >-
        You lead the whole library out behind you, and the librarian gives you her own candle.
    reward: The candle that burns backward

- name: The singing door
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      Warm black water is rising round your knees. The only door has an ear where its lock should be, and a
      notice: NO REPEATS.
    notes: >-
      The door opens to a song that it has never heard, and it has heard a great many. There is also a drain,
      with something living in it.
    opening: The door knows a song about what one delver wants, and the last verse is directions.
    outcomes:
      failure: The water carries you off down the drain, still singing.
      draw: You stop the water, and the door stays shut.
      win: The door sighs, and swings open.
      bigWin: The door weeps, opens, and gives you the shell that it kept its favourites in.
    reward: A shell full of last words

- name: Room for all but one
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The lift will hold all of you but one. It takes ten minutes to go up and come back. The scratching in the
      tunnel is about five minutes away.
    notes: >-
      They might lighten the lift, block the tunnel, climb the chain or meet the scratchers, who are blind, many
      and after salt.
    opening: Whoever stays longest sees what the scratchers have been hoarding.
    outcomes:
      failure: The chain breaks with everybody on it.
      draw: You drive the scratchers off, and the lift goes up without you.
      win: Everyone reaches the top, one way or another.
      bigWin: Everyone reaches the top with a minute to spare, and you find that you can keep it.
    reward: A spare minute

- name: Three verses left
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The whole town is dancing in the square, to a new tune that a stranger taught the band. You know those
      steps from a cult's wall painting. There are three verses left.
    notes: >-
      One verse passes each round. The dancers are having a lovely time, and will not thank anyone. The stranger
      is calling the figures.
    opening: The stranger offers one delver their heart's desire to sit this one out.
    outcomes:
      failure: The dance ends, and the square drops forty feet.
      draw: The dance breaks up in a brawl, and the stranger slips away with the music.
      win: You turn it into a different dance, and catch the caller.
      bigWin: >-
        You dance it backward. The ground settles under you, and you never quite stop feeling it.
    reward: Hearing the heartbeat

- name: A vein with a pulse
  type: scene
  folder: Story scenes
  system:
    dangerous: true
    description: >-
      The miners have struck a rich red vein, and it is beating. The owner has sent for a bigger drill. You can
      hear it being wheeled down the gallery.
    notes: >-
      The miners are owed three months' pay. The owner is no cultist, only in debt. Every blow brings a tremor,
      and something small and white comes to heal the cut.
    opening: The owner's creditor holds the very thing that a delver is after.
    outcomes:
      failure: The drill goes in, and the mine flinches.
      draw: Work stops for a week, while lawyers are fetched.
      win: The vein is bandaged and the gallery sealed.
      bigWin: The vein is bandaged, the miners are paid, and they vote you their canary.
    reward: An unkillable canary

- name: One bedroll too many
  type: scene
  folder: Story scenes
  system:
    dangerous: false
    description: >-
      A rival party waves you over to share their fire. They are friendly, well fed and bound for the same place
      as you. There are four of them, and five bedrolls.
    notes: >-
      They do not remember a fifth, and are uneasy if it is pointed out. Let each delver trade one boast and one
      piece of news. Ask who takes the last watch, and what they see get into the bedroll.
    opening: The fifth pack holds a diary, by somebody who wanted what one delver wants.

- name: The toll of one confession
  type: scene
  folder: Story scenes
  system:
    dangerous: false
    description: >-
      A booth stands across the tunnel, with a striped pole and a small, attentive clerk. The toll is one true
      confession each. There is a jar for tips.
    notes: >-
      Ask each player for something that their delver has never told the others. The clerk weighs it, and gives
      change in other travellers' secrets: one of those is about the road ahead.
    opening: A delver's change is a confession by somebody who stands between them and their goal.
