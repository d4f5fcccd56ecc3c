- name: The lamps go out
  type: situation
  folder: Situations
  system:
    description: The street lamps are going out one by one, at about walking pace. The dark is six lamps behind you, and one of the people with you cannot walk that fast.
    notes: The junction box is at the dark end. A tram depot, two streets on, has its own generator.
    threats:
      - name: The slowest is overtaken.
        inPart: They lose only this evening.
      - name: You are herded into a dead end.
        inPart: There is a way over the wall, without your bags.
      - name: Your own light is used up.
        inPart: It has a few minutes left.

- name: A child with your address
  type: situation
  folder: Situations
  system:
    description: A child takes your hand and asks you to walk her home. She gives the address carefully, as she has been taught to. It is yours.
    notes: Ask whose address it is. She may be family, or she may have been given the memory by mistake. Decide when they reach the door.
    threats:
      - name: She sees that you do not know her.
        inPart: She pretends not to have noticed.
      - name: The house is not empty.
        inPart: Whatever is there stays upstairs.
      - name: The detour takes until dark.
        inPart: You leave again at dusk, running.

- name: The untouched pharmacy
  type: situation
  folder: Situations
  system:
    description: Every shop in the row has been stripped but the pharmacy. Its shelves are full, its door is open, and it is so dark inside that you cannot see the back wall.
    notes: Ask who needs medicine, and how soon. The pharmacist is still behind the counter, emptied and anxious to help.
    threats:
      - name: You forget what you came for.
        inPart: You remember the colour of the box.
      - name: The dark comes out with you.
        inPart: It clings to one sleeve.
      - name: You take the wrong bottle.
        inPart: It works, and leaves them too drowsy to walk.

- name: A voice you loved
  type: situation
  folder: Situations
  system:
    description: Somebody is calling you from the bottom of the underpass, in a voice that you never thought to hear again. It has the details right. It says that it knows a safe way through.
    notes: Ask whose voice it is. The way really is safe, and the Shadow wants one more story about that person for showing it.
    threats:
      - name: You give it more than you meant to.
        inPart: You keep the ending.
      - name: One of the others goes down to it.
        inPart: You pull them back, and they hate you for it.
      - name: It keeps talking to you, every night.
        inPart: Only when you are alone.

- name: Guards without orders
  type: situation
  folder: Situations
  system:
    description: The level crossing is held by five soldiers who have forgotten their orders, but not their rifles. The youngest asks, quite politely, whether you are the enemy.
    notes: They will obey almost anybody who sounds sure. Their sergeant is pretending that he still remembers.
    threats:
      - name: A shot is fired.
        inPart: It hits only the lamp.
      - name: They take you for their officers, and follow.
        inPart: One of them does.
      - name: They keep something as a toll.
        inPart: You choose what.

- name: Other people's letters
  type: situation
  folder: Situations
  system:
    description: The shelter has been safe for a week, and tonight you find out why. Somebody has been posting the residents' letters, one at a time, through a grating in the cellar floor. The sack is nearly empty.
    notes: The caretaker is doing it, and began with her own. When the letters run out, the Shadow will come up.
    threats:
      - name: The shelter turns on the culprit.
        inPart: She is put out, with a lamp.
      - name: Something of yours has already gone down.
        inPart: Half of the page is caught in the grating.
      - name: The Shadow comes up hungry.
        inPart: It takes the cellar and stops at the stairs.

- name: The driver turns round
  type: situation
  folder: Situations
  system:
    description: The bus is doing forty on the hill road, with every seat taken, when the driver turns round and asks what all these pedals do.
    notes: A Shadow is curled in the footwell. There is a gravel pit before the bend, and a reservoir after it.
    threats:
      - name: The bus is wrecked.
        inPart: It will go a few more miles, without lights.
      - name: A passenger is badly hurt.
        inPart: They will have to be carried.
      - name: The Shadow moves on to you.
        inPart: You will never drive again.

- name: The radio reads names
  type: situation
  folder: Situations
  system:
    description: A radio in an empty kitchen is reading out names, house by house, in a pleasant voice. Each house goes dark as it is read. It has just reached this street.
    notes: The voice is working from the electoral roll, at the transmitter on the hill. It cannot take anyone whom it names wrongly.
    threats:
      - name: It reads out one of you.
        inPart: It gets only as far as your first name.
      - name: A neighbour will not leave.
        inPart: They hand you their child.
      - name: The voice notices you, and skips ahead.
        inPart: It loses its place for a minute first.

- name: The flooding cellar
  type: situation
  folder: Situations
  system:
    description: Water is pouring down the area steps. Through the cellar window you can see a family standing on a table, a yard from an unlocked door. None of them knows what a door is.
    notes: The running water is all that has kept the Shadows off them. Once they are out of it, they will be followed.
    threats:
      - name: One of them goes under.
        inPart: They come up, very cold and very quiet.
      - name: Your matches and papers are soaked.
        inPart: You save what was in your hat.
      - name: They cannot be left on their own again.
        inPart: The eldest learns quickly.

- name: A stranger's embrace
  type: situation
  folder: Situations
  system:
    description: A stranger runs across the square and throws both arms round you, weeping with relief. They have kept your place, they say, and everyone is waiting. You have never seen them before.
    notes: Ask who is embraced. The stranger is right, and the people waiting were promised a rescue.
    threats:
      - name: You break their heart.
        inPart: They decide that you are only tired.
      - name: You learn what you promised.
        inPart: You learn that you promised something.
      - name: The others wonder what else you have lost.
        inPart: One of them starts checking your answers.

- name: The memory market
  type: situation
  folder: Situations
  system:
    description: Under the railway arches, by the light of a hundred stolen lamps, people are trading. The fuel that you need is on the third stall. The price, chalked on a slate, is one first kiss.
    notes: The traders pay the Shadows rent in what they collect. They can tell a made-up memory, usually.
    threats:
      - name: You pay more than was on the slate.
        inPart: You keep the name, and lose the face.
      - name: The fuel is watered.
        inPart: It will get you halfway.
      - name: You are barred from the market.
        inPart: One trader will still meet you outside.

- name: One shadow too many
  type: situation
  folder: Situations
  system:
    description: The fire is warm and the soup is nearly ready. Somebody counts the bowls, then counts the shadows on the wall, and then very quietly counts them again.
    notes: It came in with one of the party, and has been feeding lightly for days. Ask what small things people have been mislaying.
    threats:
      - name: It bolts into somebody.
        inPart: It gets only their morning.
      - name: The fire is kicked out.
        inPart: One brand stays alight.
      - name: The wrong person is blamed.
        inPart: Nobody says it aloud.

- name: A full and silent house
  type: situation
  folder: Situations
  system:
    description: The cinema is showing home movies, and every seat is taken. The Shadows hang in the projector's beam, too interested to feed. The reel has about five minutes to run.
    notes: Two hundred people could be led out while the film lasts. The only other reels are whatever the survivors can act, tell or give up.
    threats:
      - name: The film runs out.
        inPart: There is a minute of white light first.
      - name: You see yourself on the screen, and it goes.
        inPart: You keep it as something that you once watched.
      - name: The back rows are left behind.
        inPart: All but a few get out.

- name: Half an operation
  type: situation
  folder: Situations
  system:
    description: The only doctor for miles has got as far as the middle of the operation. She looks at her hands, then at you. "I had it a moment ago," she says.
    notes: The textbook is in her office, along an unlit corridor. Her hands still know the work, if she can be kept from thinking.
    threats:
      - name: The patient will not walk again.
        inPart: Not for weeks.
      - name: The doctor loses the rest.
        inPart: She has time to teach you one thing.
      - name: The theatre lamp drains the last battery.
        inPart: There is enough left for a torch.

- name: The singing procession
  type: situation
  folder: Situations
  system:
    description: A congregation in its best clothes is walking down the high street into the dark, on purpose, singing. They look happier than anyone you have seen in days. They have brought their children.
    notes: Their minister says that to forget is to be forgiven. Ask each player what their survivor would be glad to lose.
    threats:
      - name: Somebody who came with you joins them.
        inPart: They come back, lighter and a little strange.
      - name: The crowd turns on you.
        inPart: They only take your lamps.
      - name: The hymn stays in your head, and pushes something out.
        inPart: It takes another song.

- name: Wet paint
  type: situation
  folder: Situations
  system:
    description: On the side of a warehouse, in letters a yard high, somebody has written DO NOT TRUST THE. It is your handwriting. The paint is wet, and the brush is in your hand.
    notes: Ask the table for three ways the sentence might end. The party has lost an hour, and its footprints lead back inside.
    threats:
      - name: You walk into the same trap.
        inPart: You recognise it halfway in.
      - name: You suspect a friend.
        inPart: You keep it to yourself, and they can tell.
      - name: Something was left behind in the lost hour.
        inPart: You know where.

- name: The short way
  type: situation
  folder: Situations
  system:
    description: The road tunnel is four hundred yards long, and you can see daylight at the far end. The way over the hill is safe, and will take until well after sunset.
    notes: The tunnel is full of stopped cars, and some of their batteries still work. A drain runs along one side.
    threats:
      - name: Fewer come out than went in.
        inPart: They all come out, and one has to be told why.
      - name: You come out at the end where you began.
        inPart: You notice in time to turn round.
      - name: The Shadows learn where you are going.
        inPart: They learn the direction.

- name: A daughter's name
  type: situation
  folder: Situations
  system:
    description: A man catches your sleeve and begs you to learn his daughter's name, quickly, and what she looks like, and that she is waiting at the swimming baths. Behind him the pavement is turning black.
    notes: He has about three sentences left. She will not open the door to anyone who cannot say what he calls her.
    threats:
      - name: You get the name wrong.
        inPart: You have how it begins.
      - name: He is emptied in front of you.
        inPart: He still knows that he was looking for somebody.
      - name: The Shadow follows the name to her.
        inPart: You have a street's start.

- name: A Shadow in a jar
  type: situation
  folder: Situations
  system:
    description: Somebody has trapped a Shadow in a ring of headlamps, and gone away. It is very small by now. It says that it has something of yours, and that you can have it back.
    notes: It does, and can return one small memory, though never a trait. The batteries will last an hour, and would be useful elsewhere.
    threats:
      - name: It gets loose.
        inPart: It is too weak to do more than follow.
      - name: What you get back is somebody else's.
        inPart: It is yours, with a stranger in it.
      - name: You see why you were glad to lose it.
        inPart: You can bear it, with help.

- name: The cheerful town
  type: situation
  folder: Situations
  system:
    description: The town ahead has bunting up. Nobody here has heard of any Shadows, and they are sure that you will feel better after a night's sleep. They put all the lights out at ten, to save money.
    notes: They are fed on every night, and lose only the day before. The clockmaker keeps a diary, and is afraid to read it.
    threats:
      - name: You lose a day here.
        inPart: You lose an evening, and find a note.
      - name: You are locked up for frightening people.
        inPart: One of you is.
      - name: They believe you, and it breaks them.
        inPart: A few pack their bags and come.
