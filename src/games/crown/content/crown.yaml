# Crown Quest's content, shared by all three presets. docs/crown-content.md explains the vocabulary.
# After a change, run `npx vitest run src/games/crown/content -u`, which writes crown.generated.json for fast loading.
replaces: [regions, spaces, characters, cards, spells]

regions:
  - { id: outer, name: The Shires, pace: roll }
  - { id: middle, name: The Marches, pace: roll }
  - { id: inner, name: The Citadel, pace: step }
  - { id: centre, name: The Throne, pace: throne }

spaces:
  - id: O0
    name: Village
    region: outer
    terrain: village
    icon: village
    text: Three trades, one street and no secrets.
    meet:
      optional: true
      choose:
        - { label: Healer, do: { heal: all, price: 1 } }
        - { label: Smith, do: { shop: { helmet: 2, sword: 2, axe: 3, shield: 3, armour: 4 } } }
        - label: Mystic
          do:
            - lift: mystic
            - roll: { 1: { become: evil, with: revisedBoard }, 4: { become: good }, 5: { craft: 1 }, 6: { spells: 1 } }
  - { id: O1, name: Fields, region: outer, terrain: fields, draw: 1, icon: wheat }
  - id: O2
    name: Barrows
    region: outer
    terrain: graveyard
    icon: tombstone
    text: The residents keep quiet, but they do take sides.
    meet:
      - { if: { alignment: good }, do: { life: -1 } }
      - { if: { alignment: neutral }, do: { restoreFate: all, price: 1 }, with: fate }
      - if: { alignment: evil }
        without: fate
        do: { may: { roll: { 1: { missTurns: 1 }, 2-4: { heal: 1 }, 5-6: { spells: 1 } } } }
      - if: { alignment: evil }
        with: fate
        do:
          optional: true
          choose:
            - { label: Rest among friends, do: { restoreFate: all } }
            - { label: Whisper to the dead, do: { roll: { 5: { fate: 1 }, 6: { spells: 1 } } } }
  - { id: O3, name: Woods, region: outer, terrain: woods, draw: 1, icon: oak }
  - id: O4
    name: Bridge
    region: outer
    terrain: bridge
    draw: 1
    icon: stone-bridge
    text: The warden has never asked anyone why they are leaving.
    crossings: [{ to: M3, river: true, guard: { name: Bridge Warden, strength: 9 } }]
  - { id: O5, name: Hills, region: outer, terrain: hills, draw: 1, icon: hills }
  - id: O6
    name: Chapel
    region: outer
    terrain: chapel
    icon: church
    text: The roof leaks only on the wicked.
    meet:
      - { if: { alignment: evil }, do: { life: -1 } }
      - { if: { alignment: neutral }, do: { heal: all, price: 1 } }
      - if: { alignment: good }
        do:
          optional: true
          choose:
            - { label: Be healed, do: { heal: all } }
            - { label: Pray, do: { prayer: true, roll: { 5: { life: 1 }, 6: { spells: 1 } } } }
  - { id: O7, name: Fields, region: outer, terrain: fields, draw: 1, icon: wheat }
  - id: O8
    name: Crags
    region: outer
    terrain: crags
    icon: mountains
    text: Good for the legs, if you keep them.
    meet:
      roll: { 1: { fight: { name: Crag Howler, craft: 4 } }, 2-3: { missTurns: 1 }, 6: { strength: 1 } }
  - { id: O9, name: Plains, region: outer, terrain: plains, draw: 1, icon: high-grass }
  - { id: O10, name: Woods, region: outer, terrain: woods, draw: 1, icon: oak }
  - { id: O11, name: Fields, region: outer, terrain: fields, draw: 1, icon: wheat }
  - id: O12
    name: City
    region: outer
    terrain: city
    icon: medieval-gate
    text: Everything is for sale, including what you came in with.
    meet:
      optional: true
      choose:
        - { label: Doctor, do: { heal: 2, price: 1 } }
        - { label: Pawnbroker, do: { sell: 1 } }
        - label: Back-street conjuror
          do:
            roll:
              1: { toad: 3 }
              2: { strength: -1 }
              3: { craft: -1 }
              4: { craft: 1 }
              5: { strength: 1 }
              6: { spells: 1 }
  - { id: O13, name: Fields, region: outer, terrain: fields, draw: 1, icon: wheat }
  - { id: O14, name: Hills, region: outer, terrain: hills, draw: 1, icon: hills }
  - { id: O15, name: Plains, region: outer, terrain: plains, draw: 1, icon: high-grass }
  - { id: O16, name: Woods, region: outer, terrain: woods, draw: 1, icon: oak }
  - { id: O17, name: Plains, region: outer, terrain: plains, draw: 1, icon: high-grass }
  - id: O18
    name: Tavern
    region: outer
    terrain: tavern
    icon: beer-stein
    text: Nobody has ever stopped for just the one.
    meet:
      roll:
        1: { missTurns: 1 }
        2: { fight: { name: Offended Drover, strength: 3 } }
        3: { gold: -1 }
        4: { gold: 1 }
        5: { nextMove: outer }
        6: { nextMove: M12, ferry: true }
  - { id: O19, name: Fields, region: outer, terrain: fields, draw: 1, icon: wheat }
  - { id: O20, name: Ruins, region: outer, terrain: ruins, draw: 2, icon: ancient-ruins }
  - { id: O21, name: Plains, region: outer, terrain: plains, draw: 1, icon: high-grass }
  - id: O22
    name: Forest
    region: outer
    terrain: forest
    icon: forest
    text: The paths move when you are not looking.
    meet:
      roll: { 1: { fight: { name: Footpad, strength: 4 } }, 2-3: { missTurns: 1 }, 6: { craft: 1 } }
  - { id: O23, name: Fields, region: outer, terrain: fields, draw: 1, icon: wheat }

  - id: M0
    name: Iron Gate
    region: middle
    terrain: gate
    draw: 1
    icon: locked-fortress
    text: It yields to a shoulder or a hairpin, and resents both.
    opposite: [O23, O0, O1]
    crossings: [{ to: I0, lock: true }]
  - id: M1
    name: Tollhouse
    region: middle
    terrain: toll
    icon: black-knight-helm
    text: The keeper takes coin or skin.
    opposite: O2
    meet:
      choose:
        - { label: Pay the toll, do: { gold: -1 } }
        - { label: Take the blow, do: { life: -1 } }
  - { id: M2, name: Rich Vale, region: middle, terrain: rich_valley, draw: 3, icon: valley, opposite: O3 }
  - id: M3
    name: Hills
    region: middle
    terrain: hills
    draw: 1
    icon: hills
    opposite: O4
    crossings: [{ to: O4, river: true }]
  - id: M4
    name: Grey Heath
    region: middle
    terrain: dead_magic
    draw: 1
    icon: dead-wood
    text: Even the swords feel ordinary here.
    deadMagic: true
    opposite: [O5, O6, O7]
  - id: M5
    name: Runes
    region: middle
    terrain: runes
    draw: 1
    icon: rune-stone
    enemyBonus: 2
    classicEnemyBonus: 3
    opposite: O8
  - id: M6
    name: Chasm
    region: middle
    terrain: chasm
    icon: rope-bridge
    text: One rope, and it was old when your grandmother crossed.
    opposite: O9
    meet: [{ roll: { 1-2: { life: -1 } } }, { riskFollowers: 2 }]
  - { id: M7, name: Runes, region: middle, terrain: runes, draw: 1, icon: rune-stone, enemyBonus: 2, opposite: O10 }
  - id: M8
    name: Keysmith
    region: middle
    terrain: quest_giver
    icon: anvil
    text: She will not sell a Key, but she does have a little job for you.
    opposite: [O11, O12, O13]
    meet: { quest: [life, enemy, follower, magic, 3, 2], do: { take: key } }
  - id: M9
    name: Desert
    region: middle
    terrain: desert
    draw: 1
    classicDraw: 0
    icon: desert
    opposite: O14
    meet: { life: -1 }
  - { id: M10, name: Oasis, region: middle, terrain: oasis, draw: 2, icon: oasis, opposite: O15 }
  - id: M11
    name: Desert
    region: middle
    terrain: desert
    draw: 1
    classicDraw: 0
    icon: desert
    opposite: O16
    meet: { life: -1 }
  - id: M12
    name: Temple
    region: middle
    terrain: temple
    icon: greek-temple
    text: All prayers are answered. Read the small print.
    opposite: [O17, O18, O19]
    meet:
      may:
        dice: 2
        prayer: true
        roll:
          2: { life: -2 }
          3: { life: -1 }
          4:
            - { lose: follower, with: revisedBoard }
            - without: revisedBoard
              choose:
                - { label: Give a life, do: { life: -1 } }
                - { label: Give a follower, do: { lose: follower } }
          5: { captive: 4 }
          6: { strength: 1 }
          7: { craft: 1 }
          8-9: { spells: 1 }
          10: { take: key }
          11: [{ life: 1, without: fate }, { fate: 2, with: fate }]
          12: { life: 2 }
  - { id: M13, name: Woods, region: middle, terrain: woods, draw: 1, icon: oak, opposite: O20 }
  - { id: M14, name: Runes, region: middle, terrain: runes, draw: 1, icon: rune-stone, enemyBonus: 2, opposite: O21 }
  - id: M15
    name: Castle
    region: middle
    terrain: castle
    icon: castle
    text: The court physician charges everyone but family.
    opposite: O22
    meet: { heal: all, price: 1 }

  - id: I0
    name: Threshold
    region: inner
    terrain: threshold
    icon: dungeon-gate
    text: Left for the strong, right for the clever, back for the sensible.
    crossings: [{ to: M0 }]
  - id: I1
    name: Warrens
    region: inner
    terrain: craft_tunnels
    icon: gold-mine
    text: Every turning looks like the last.
    solitary: true
    meet:
      dice: 3
      minus: craft
      roll: { 1: { goTo: I0 }, 2-3: { goTo: M0 }, 4-5: { goTo: M8 }, 6+: { goTo: O18 } }
  - id: I2
    name: Bat Loft
    region: inner
    terrain: drain
    icon: evil-bat
    text: The host insists that somebody stays for dinner.
    solitary: true
    meet:
      roll:
        1-2: { life: -1, followersPay: true }
        3-4: { life: -2, followersPay: true }
        5-6: { life: -3, followersPay: true }
  - id: I3
    name: Barracks
    region: inner
    terrain: horde
    icon: minions
    text: They queue, which is something.
    solitary: true
    meet: { horde: { name: Citadel Guard, strength: 4 } }
  - id: I4
    name: Last Door
    region: inner
    terrain: key_door
    icon: locked-door
    text: No handle, no knocker, one keyhole.
    needsKey: true
    crossings: [{ to: X }]
  - id: I5
    name: Kennel
    region: inner
    terrain: beast
    icon: werewolf
    text: It is a different size for every guest.
    solitary: true
    meet: { beast: Citadel Hound, dice: 2 }
  - id: I6
    name: Dice Hall
    region: inner
    terrain: dice_duel
    icon: rolling-dices
    text: The croupier is very thin and has all the time there is.
    solitary: true
    meet: { duel: Bony Croupier, dice: 2 }
  - id: I7
    name: Rockfall
    region: inner
    terrain: strength_tunnels
    icon: falling-rocks
    text: Dig well, or come up somewhere embarrassing.
    solitary: true
    meet:
      dice: 3
      minus: strength
      roll: { 1: { goTo: I0 }, 2-3: { goTo: M0 }, 4-5: { goTo: M8 }, 6+: { goTo: O12 } }
  - id: X
    name: Throne
    region: centre
    terrain: throne
    icon: stone-throne
    text: It seats one.

characters:
  - id: assassin
    name: Cutthroat
    strength: 3
    craft: 3
    alignment: evil
    start: O12
    fate: 3
    icon: cloak-dagger
    text: Has never been introduced to a client's acquaintance.
    abilities:
      - { name: Ambush, ambush: faceUp, without: revisedCharacters }
      - { name: Ambush, ambush: any, with: revisedCharacters }
  - id: druid
    name: Hedge Druid
    strength: 2
    craft: 4
    alignment: neutral
    start: O22
    fate: 4
    spells: 1
    icon: holy-oak
    text: Holds firm principles, one at a time.
    abilities:
      - name: Turn with the wind
        when: [turn, arrival]
        once: true
        use:
          choose:
            - { label: Good, do: { become: good } }
            - { label: Neutral, do: { become: neutral } }
            - { label: Evil, do: { become: evil } }
      - { name: Leaf lore, at: woods, onLanding: { spells: all }, with: revisedCharacters }
  - id: dwarf
    name: Delver
    strength: 3
    craft: 3
    alignment: neutral
    start: O8
    lives: 5
    classicLives: 4
    fate: 5
    icon: dwarf-face
    text: Distrusts any place without a ceiling.
    abilities:
      - { name: Sure-footed, at: [crags, chasm], optional: true }
      - { name: Bolt-holes, at: hills, evade: true }
      - { name: Cave sense, at: cave, rollBonus: 1 }
      - { name: Locksmith, at: craft_lock, dice: 1 }
      - { name: Tunneller, at: craft_tunnels, dice: 2 }
      - { name: Never lost, at: maze, ignore: true }
  - id: elf
    name: Greenwalker
    strength: 3
    craft: 4
    alignment: good
    start: O22
    fate: 3
    icon: woman-elf-face
    text: Knows every tree, and is on speaking terms with most.
    abilities:
      - { name: Forest-born, at: forest, optional: true }
      - { name: Leaf cloak, at: woods, evade: true }
      - { name: Green roads, at: woods, travel: true }
  - id: ghoul
    name: Gravecaller
    strength: 2
    craft: 4
    alignment: evil
    start: O2
    fate: 4
    icon: shambling-zombie
    text: Makes friends easily, afterwards.
    abilities:
      - { name: Chill stare, psychicAttack: true }
      - { name: Sip of life, lifeSteal: true }
      - { name: Raise the fallen, raise: true }
  - id: minstrel
    name: Balladeer
    strength: 2
    craft: 4
    alignment: good
    start: O18
    fate: 5
    icon: lyre
    text: Knows four songs, and the bears like all of them.
    abilities:
      - { name: Lullaby, peace: [animal, dragon] }
      - { name: Beast song, charm: animal }
      - { name: Serenade, onRival: { steal: follower, only: [maiden, princess] } }
      - { name: Thick skin, at: hag, ignore: true, without: revisedCharacters }
  - id: monk
    name: Friar
    strength: 2
    craft: 3
    alignment: good
    start: O0
    fate: 5
    icon: monk-face
    text: Has given up everything except winning fights.
    abilities:
      - { name: Inner force, craftInBattle: total, without: revisedCharacters }
      - { name: Inner force, craftInBattle: start, with: revisedCharacters }
      - { name: Devout, at: prayer, rollBonus: 1 }
      - { name: Empty hands, weapons: 0, noArmour: true }
  - id: priest
    name: Parson
    strength: 2
    craft: 4
    alignment: good
    start: O6
    fate: 5
    spells: 1
    icon: pope-crown
    text: His sermons have been known to clear a haunted house.
    abilities:
      - { name: Devout, at: prayer, rollBonus: 1 }
      - { name: Last rites, banish: [], without: revisedCharacters }
      - { name: Last rites, banish: { spells: 1 }, with: revisedCharacters }
      - { name: Man of peace, weapons: 0 }
  - id: prophetess
    name: Seer
    strength: 2
    craft: 4
    alignment: good
    start: O6
    fate: 2
    spells: 1
    icon: third-eye
    text: Knew you would pick her.
    abilities:
      - { name: Wellspring, refill: true }
      - { name: Foresight, extraDraw: true, without: revisedCharacters }
      - { name: Foresight, redraw: true, with: revisedCharacters }
      - { name: Open minds, seeSpells: true }
  - id: sorceress
    name: Beguiler
    strength: 2
    craft: 4
    alignment: evil
    start: O2
    fate: 3
    spells: 1
    icon: witch-face
    text: People keep giving her things, and cannot say why.
    abilities:
      - { name: Mind lash, psychicAttack: true }
      - name: Coax
        onRival:
          - { if: { alignment: good }, do: { roll: { 6: { steal: [object, gold] } } } }
          - { if: { alignment: neutral }, do: { roll: { 5+: { steal: [object, gold] } } } }
          - { if: { alignment: evil }, do: { roll: { 4+: { steal: [object, gold] } } } }
      - name: Lure
        onRival: { steal: follower, except: [maiden, unicorn, princess, animal] }
        free: true
        without: revisedCharacters
      - name: Lure
        onRival: { steal: follower, except: [maiden, unicorn, princess, animal] }
        with: revisedCharacters
  - id: thief
    name: Cutpurse
    strength: 3
    craft: 3
    alignment: neutral
    start: O12
    fate: 2
    icon: robber
    text: Finds things shortly before they are lost.
    abilities:
      - { name: Light fingers, onRival: { steal: [object, gold] } }
      - { name: Long sleeves, at: [village, market], shoplift: true }
  - id: troll
    name: Crag Troll
    strength: 6
    craft: 1
    alignment: neutral
    start: O8
    lives: 6
    classicLives: 4
    fate: 1
    icon: troll
    text: Had an idea once, and slept it off.
    abilities:
      - { name: At home in the rocks, at: crags, optional: true }
      - { name: Grow back, restOn: 6 }
  - id: warrior
    name: Sellsword
    strength: 4
    craft: 2
    alignment: neutral
    start: O18
    lives: 5
    classicLives: 4
    fate: 1
    icon: swordwoman
    text: Has two hands and sees no reason to waste one.
    abilities:
      - { name: Veteran, battleDice: 2 }
      - { name: Both hands, weapons: 2 }
  - id: wizard
    name: Magister
    strength: 2
    craft: 5
    alignment: evil
    start: O2
    fate: 3
    spells: 2
    icon: wizard-face
    text: Expelled from three colleges, two of which still stand.
    abilities:
      - { name: Wellspring, refill: true }
      - { name: Mind lash, psychicAttack: true }

cards:
  - id: good_spirit
    name: Bright Visitor
    type: event
    icon: angel-wings
    text: It has been keeping a list.
    meet: [{ if: { alignment: good }, do: { life: 1 } }, { if: { alignment: evil }, do: { life: -1 } }]
  - id: evil_spirit
    name: Dark Visitor
    type: event
    icon: devil-mask
    text: It has a list too.
    meet: [{ if: { alignment: evil }, do: { life: 1 } }, { if: { alignment: good }, do: { life: -1 } }]
  - id: tempter
    name: Smiling Gentleman
    type: event
    icon: top-hat
    text: Just sign here.
    meet: { if: { alignment: evil }, do: { craft: 1 }, else: { become: evil } }
  - { id: snow, name: Deep Snow, type: event, icon: snowing, text: Knee deep and rising., meet: { slow: 2 } }
  - id: spellbook
    name: Overdue Grimoire
    type: event
    icon: spell-book
    text: Read quickly. The library is on its way.
    meet: { spells: all }
  - id: darkness
    name: Long Night
    type: event
    icon: eclipse
    text: Only some people know their way about in this.
    meet: { everyone: all, do: { if: { alignment: [good, neutral] }, do: { missTurns: 1 } } }
  - id: imp
    name: Helpful Imp
    type: event
    icon: imp-laugh
    text: He knows a short cut.
    meet:
      roll: { 1: { goTo: O8 }, 2: { goTo: O22 }, 3: { goTo: O18 }, 4: { goTo: O20 }, 5: { goTo: M2 }, 6: { goTo: M4 } }
  - id: spell_drain
    name: Great Forgetting
    type: event
    icon: vortex
    text: It was on the tip of everyone's tongue.
    meet: { everyone: all, do: { lose: spells } }
  - id: fair
    name: Harvest Fair
    type: event
    icon: medieval-pavilion
    text: A truce, with pies.
    meet:
      everyone: all
      do:
        - { trade: true, without: revisedDeck }
        - { shop: { helmet: 1, sword: 1, shield: 2, water: 1, mule: 2, raft: 3 }, with: revisedDeck }
  - id: plague
    name: Marsh Fever
    type: event
    icon: plague-doctor-profile
    text: It is going round.
    meet: { everyone: region, do: { life: -1 } }
  - id: raiders
    name: Dune Riders
    type: event
    icon: camel
    text: They leave you your boots and a forwarding address.
    meet: [{ lose: gold, to: M10 }, { lose: objects, to: M10 }]
  - id: storm
    name: Cloudburst
    type: event
    icon: lightning-storm
    text: Everyone finds a tree to stand under.
    meet: { everyone: region, do: { missTurns: 1 } }
  - id: hag
    name: Dreadful Aunt
    type: event
    icon: witch-flight
    text: She does not care for your friends.
    liftedBy: mystic
    meet: [{ lose: followers }, { keep: true }]
    abilities: { noFollowers: true }
  - id: poltergeist
    name: Lace Knotter
    type: event
    icon: haunting
    text: A small ghost with one joke. It hates running water.
    liftedBy: river
    meet: { keep: true }
    abilities: { slow: true }

  - { id: boar, name: Cross Boar, type: animal, copies: 2, strength: 1, icon: boar, text: Mostly opinion. }
  - { id: wolf, name: Lean Wolf, type: animal, strength: 2, icon: wolf-head, text: It has not had lunch. }
  - { id: ape, name: Hill Ape, type: animal, strength: 3, icon: gorilla, text: It wants your hat. }
  - { id: bear, name: Woken Bear, type: animal, strength: 3, icon: bear-head, text: It had asked for spring. }
  - { id: lion, name: Old Lion, type: animal, strength: 3, icon: lion, text: Retired but consulting. }
  - { id: serpent, name: Long Serpent, type: animal, strength: 4, icon: snake, text: That was not a root. }
  - { id: goblin, name: Ditch Goblin, type: monster, copies: 2, strength: 2, icon: goblin-head, text: All elbows. }
  - id: goblin_scout
    name: Goblin Straggler
    type: monster
    strength: 2
    icon: goblin-head
    text: The others said to wait here.
    without: revisedDeck
  - {
      id: hobgoblin,
      name: Goblin Sergeant,
      type: monster,
      copies: 2,
      strength: 3,
      icon: orc-head,
      text: Promoted for shouting.,
    }
  - {
      id: bandit,
      name: Highwayman,
      type: monster,
      copies: 2,
      strength: 4,
      bribe: 1,
      icon: bandit,
      text: Open to offers.,
    }
  - { id: ogre, name: Peckish Ogre, type: monster, copies: 2, strength: 5, icon: ogre, text: He has brought a napkin. }
  - { id: giant, name: Careless Giant, type: monster, strength: 6, icon: giant, text: He seldom looks down. }
  - {
      id: dragon,
      name: Red Dragon,
      type: dragon,
      copies: 3,
      strength: 7,
      icon: dragon-head,
      text: Exactly as advertised.,
    }
  - {
      id: wisp,
      name: Bog Wisp,
      type: spirit,
      copies: 2,
      craft: 1,
      icon: spark-spirit,
      text: Follow me. No reason.,
      with: revisedDeck,
    }
  - {
      id: shade,
      name: Sulking Shade,
      type: spirit,
      copies: 2,
      craft: 2,
      icon: shadow-follower,
      text: Nobody's shadow now.,
      with: revisedDeck,
    }
  - { id: spectre, name: Pale Lady, type: spirit, craft: 3, icon: floating-ghost, text: Still waiting for an apology. }
  - id: ghost
    name: Homesick Ghost
    type: spirit
    copies: 2
    craft: 4
    icon: ghost
    text: It used to live around here somewhere.
    drawn:
      roll:
        1: { placeAt: O12 }
        2: { placeAt: O0 }
        3: { placeAt: O2 }
        4: { placeAt: O6 }
        5: { placeAt: M15 }
        6: { placeAt: M12 }
  - { id: wraith, name: Barrow Wraith, type: spirit, craft: 5, icon: spectre, text: Cold hands and no heart. }
  - {
      id: wraith_twin,
      name: Fen Wraith,
      type: spirit,
      craft: 5,
      icon: spectre,
      text: The damp one of the family.,
      with: revisedDeck,
    }
  - { id: demon, name: Duke of Cinders, type: spirit, craft: 10, icon: daemon-skull, text: Do not make conversation. }

  - id: wish_wise
    name: Riddling Owl
    type: stranger
    icon: owl
    text: It rewards anyone who gets the joke.
    stays: false
    for: { craft: 4 }
    meet: &wish
      choose:
        - { label: A spell, do: { spells: 1 } }
        - { label: Gold, do: { gold: 1 } }
        - { label: Strength, do: { strength: 1 } }
        - { label: Craft, do: { craft: 1 } }
        - { label: A life, do: { life: 1 } }
        - { label: Fate, do: { fate: 1, with: fate } }
        - { label: A journey, do: { jump: true } }
  - id: wish_good
    name: Godmother
    type: stranger
    icon: fairy-wand
    text: Somebody's, anyway.
    stays: false
    for: { alignment: good }
    meet: *wish
  - id: wish_evil
    name: Sooty Djinn
    type: stranger
    icon: djinn
    text: He prefers clients with ambition.
    stays: false
    for: { alignment: evil }
    meet: *wish
  - { id: healer, name: Herb Wife, type: stranger, icon: herbs-bundle, text: If it stings it works., meet: { heal: 2 } }
  - id: hermit
    name: Old Doorkeeper
    type: stranger
    icon: cowled
    text: He kept the spare, and wishes people would stop visiting.
    stays: false
    drawn:
      roll:
        1: { placeAt: I7 }
        2: { placeAt: I0 }
        3: { placeAt: M4 }
        4: { placeAt: M10 }
        5: { placeAt: O8 }
        6: { placeAt: O22 }
    meet: { take: key }
  - id: mage
    name: Kindly Tutor
    type: stranger
    icon: wizard-staff
    text: Lessons are free to the well behaved.
    for: { alignment: good }
    meet: { spells: 1 }
  - id: spell_seller
    name: Charm Pedlar
    type: stranger
    icon: scroll-unfurled
    text: Sold sealed. No refunds.
    meet: { may: { pay: 1, do: { spells: 1 } } }
  - id: siren
    name: River Singer
    type: stranger
    icon: mermaid
    text: There are forty verses.
    stays: false
    meet: { everyone: region, do: { missTurns: 1 } }
  - id: witch
    name: Soup Witch
    type: stranger
    icon: cauldron
    text: You will have a bowl. It was not a question.
    meet:
      roll:
        1: { toad: 3 }
        2: { life: -1 }
        3: { strength: 1 }
        4: { craft: 1 }
        5: { spells: 1 }
        6: [{ life: 1, without: fate }, { restoreFate: all, with: fate }]

  - id: alchemist
    name: Singed Alchemist
    type: follower
    icon: round-bottom-flask
    text: Can turn anything into slightly less gold than it was worth.
    abilities: { use: { sell: 1 } }
  - id: gnome
    name: Pit Gnome
    type: follower
    icon: bad-gnome
    text: Small enough to ask the lock what it wants.
    abilities:
      - { at: craft_lock, dice: 1 }
      - { at: craft_tunnels, dice: 2 }
      - { at: crags, optional: true }
      - { at: hills, evade: true }
  - id: guide
    name: Local Guide
    type: follower
    copies: 2
    icon: compass
    text: Would not have started from here.
    abilities: { at: [chasm, crags, forest], optional: true }
  - {
      id: maiden,
      name: Runaway Scholar,
      type: follower,
      icon: graduate-cap,
      text: She has read about this.,
      abilities: { craft: 2 },
    }
  - id: mercenary
    name: Hired Halberd
    type: follower
    icon: halberd
    text: Loyal by the hour.
    price: 1
    abilities: { when: fight, once: true, use: { pay: 1, do: { fury: 3 } } }
  - id: pixie
    name: Thistle Sprite
    type: follower
    icon: fairy
    text: Rides in your hood and criticises.
    abilities: [{ at: forest, optional: true }, { at: woods, evade: true }]
  - id: prince
    name: Mislaid Prince
    type: follower
    icon: crown
    text: There is a reward, though not a large one.
    abilities: &royal
      - { at: castle, freeHealing: all, without: revisedBoard }
      - { at: castle, freeHealing: 2, with: revisedBoard }
      - { at: castle, when: [turn, arrival], use: [{ discard: true }, { gold: 3 }] }
  - { id: princess, name: Truant Princess, type: follower, icon: tiara, text: She rescued herself., abilities: *royal }
  - id: unicorn
    name: Muddy Unicorn
    type: follower
    icon: unicorn
    text: Less particular than the stories say.
    abilities: { strength: 1, craft: 1 }

  - {
      id: gold1,
      name: Lost Purse,
      type: treasure,
      copies: 8,
      icon: two-coins,
      text: Finders keepers.,
      meet: { gold: 1 },
    }
  - {
      id: gold1_spare,
      name: Stray Coin,
      type: treasure,
      copies: 4,
      icon: crown-coin,
      text: Heads.,
      without: revisedDeck,
      meet: { gold: 1 },
    }
  - {
      id: gold2,
      name: Buried Crock,
      type: treasure,
      copies: 3,
      icon: open-treasure-chest,
      text: Not buried well.,
      meet: { gold: 2 },
    }
  - {
      id: sword,
      name: Sword,
      type: object,
      copies: 2,
      stock: 3,
      icon: broadsword,
      text: Hold the blunt end.,
      abilities: { weapon: 1 },
    }
  - id: axe
    name: Axe
    type: object
    stock: 4
    icon: battle-axe
    text: For trees and other obstacles.
    abilities: [{ weapon: 1 }, { at: [woods, forest], buildsRaft: true }]
  - {
      id: helmet,
      name: Helmet,
      type: object,
      stock: 4,
      icon: visored-helm,
      text: Also holds soup.,
      abilities: { saveOn: 6 },
    }
  - {
      id: shield,
      name: Shield,
      type: object,
      stock: 4,
      icon: round-shield,
      text: One previous owner.,
      abilities: { saveOn: 5 },
    }
  - {
      id: armour,
      name: Armour,
      type: object,
      stock: 4,
      icon: breastplate,
      text: Loud but worth it.,
      abilities: { saveOn: 4 },
    }
  - {
      id: water,
      name: Waterskin,
      type: object,
      stock: 4,
      icon: waterskin,
      text: Tastes of goat.,
      abilities: { at: desert, safe: true },
    }
  - id: mule
    name: Patient Mule
    type: follower
    classicType: object
    stock: 4
    icon: donkey
    text: It has carried worse.
    abilities: [{ carry: all, without: revisedMule }, { carry: 4, with: revisedMule }]
  - { id: raft, name: Raft, type: object, stock: 1, icon: raft, text: Good for one river., abilities: { raft: true } }

  - {
      id: key,
      name: Key,
      type: magic,
      copies: 2,
      stock: 4,
      icon: skeleton-key,
      text: It hums near the Last Door.,
      abilities: { key: true },
    }
  - id: ward
    name: Lead Locket
    type: magic
    icon: gem-pendant
    text: Magic finds it terribly dull.
    abilities: { noCasting: true, spellProof: true }
  - id: holy_symbol
    name: Saint's Bell
    type: magic
    icon: ringing-bell
    text: The dead take it as closing time.
    abilities: [{ banish: [] }, { at: [graveyard, chapel], safe: true }]
  - id: grail
    name: Brimming Cup
    type: magic
    icon: jeweled-chalice
    text: Always half full.
    for: { alignment: [good, neutral] }
    abilities: [{ craft: 1 }, { at: desert, safe: true }]
  - id: lance
    name: Wyrm Pike
    type: magic
    icon: barbed-spear
    text: Longer than a dragon's breath, by an inch.
    for: { alignment: [good, neutral] }
    abilities: { weapon: 1, against: { dragon: 3 } }
  - id: draining_sword
    name: Thirsty Blade
    type: magic
    icon: dripping-sword
    text: It shares.
    for: { alignment: [neutral, evil] }
    abilities: { weapon: 1, drains: true }
  - {
      id: belt,
      name: Ox Girdle,
      type: magic,
      icon: belt-buckles,
      text: Lift with the knees.,
      abilities: { strength: 1 },
    }
  - {
      id: ring,
      name: Modest Ring,
      type: magic,
      icon: ring,
      text: It rules nothing at all.,
      abilities: { strength: 1, craft: 1 },
    }
  - {
      id: circlet,
      name: Thinking Cap,
      type: magic,
      icon: pointy-hat,
      text: Warm about the ears.,
      abilities: { craft: 2 },
    }
  - {
      id: orb,
      name: Second-Guess Glass,
      type: magic,
      icon: crystal-ball,
      text: Shows what else might happen.,
      abilities: { redraw: true },
    }
  - id: potion
    name: Bull's Tonic
    type: magic
    icon: potion-ball
    text: Shake well. You will.
    abilities: { when: [turn, fight, test], use: [{ discard: true }, { surge: 2 }] }
  - {
      id: wand,
      name: Chatty Wand,
      type: magic,
      icon: crystal-wand,
      text: Never short of a suggestion.,
      abilities: { refill: true },
    }

  - id: cave
    name: Glinting Cave
    type: place
    icon: cave-entrance
    text: Coins, or possibly eyes.
    meet:
      roll:
        1: { fight: { name: Cave Dragon, strength: 7, type: dragon } }
        2: { fight: { name: Cave Goblin, strength: 2 } }
        3: { missTurns: 1 }
        4-5: { gold: 2 }
        6: { gold: 3 }
  - { id: craft_spring, name: Well of Wits, type: place, charges: 4, icon: well, text: Deep., meet: { craft: 1 } }
  - {
      id: strength_spring,
      name: Iron Spring,
      type: place,
      charges: 4,
      icon: waterfall,
      text: Chewy.,
      meet: { strength: 1 },
    }
  - {
      id: life_spring,
      name: Sweet Fountain,
      type: place,
      charges: 4,
      icon: water-fountain,
      text: Takes years off.,
      meet: { life: 1 },
    }
  - id: portal
    name: Door in a Field
    type: place
    icon: magic-portal
    text: No wall and no warranty.
    meet:
      may:
        roll: { 1: { goTo: O8 }, 2: { goTo: O0 }, 3: { goTo: O12 }, 4: { goTo: M8 }, 5: { goTo: M12 }, 6: { goTo: I0 } }
  - id: market
    name: Tinkers' Camp
    type: place
    icon: shop
    text: Nearly new, and no questions.
    meet: { shop: { helmet: 1, sword: 1, shield: 2, water: 1, mule: 2, raft: 3 } }
  - id: marsh
    name: Sucking Bog
    type: place
    icon: swamp
    text: It collects boots.
    meet: { if: { strength: 5 }, else: { missTurns: 1 } }
  - id: maze
    name: Yew Maze
    type: place
    icon: maze
    text: You have passed that statue before.
    meet: { if: { craft: 5 }, else: { missTurns: 1 } }
  - id: shrine
    name: Wayside Altar
    type: place
    icon: star-altar
    text: To a small god with time on its hands.
    meet:
      prayer: true
      roll: { 2: { fate: 1, with: fate }, 3: { gold: 1 }, 4: { spells: 1 }, 5: { life: 1 }, 6: { jump: true } }

spells:
  - {
      id: steal_item,
      name: Magpie,
      when: any,
      target: rival,
      icon: raven,
      text: Ooh. Shiny.,
      do: { steal: [object, gold] },
    }
  - { id: to_gold, name: Gild, when: start, icon: gold-bar, text: Sentimental value not included., do: { sell: 1 } }
  - {
      id: counter,
      name: Unsay,
      copies: 2,
      when: reply,
      icon: magic-shield,
      text: No you did not.,
      do: { counter: true },
    }
  - {
      id: no_magic,
      name: Hush,
      when: start,
      icon: silence,
      text: The whole world holds its tongue.,
      do: { noMagic: 1 },
    }
  - {
      id: destroy_card,
      name: Smite,
      copies: 2,
      when: [start, moved],
      target: card,
      icon: lightning-arc,
      text: It was there a moment ago.,
      do: { destroy: true },
    }
  - {
      id: peek,
      name: Tea Leaves,
      when: start,
      icon: teapot-leaves,
      text: You will meet a tall dark ogre.,
      do: { peek: 5 },
    }
  - {
      id: heal,
      name: Mend,
      copies: 2,
      when: any,
      target: character,
      icon: healing,
      text: Good as new.,
      do: { heal: all },
    }
  - {
      id: trap,
      name: Nettle Bed,
      when: start,
      target: space,
      icon: wolf-trap,
      text: Remember where you put it.,
      do: { trap: 3, do: { life: -1 } },
    }
  - {
      id: freeze,
      name: Statues,
      copies: 2,
      when: [theirs, fight],
      target: actor,
      icon: frozen-body,
      text: Hold that pose.,
      do: { freeze: true },
    }
  - {
      id: vanish,
      name: Nobody Here,
      when: [fight, approached],
      icon: invisible,
      text: Must have been the wind.,
      do: { vanish: true },
    }
  - {
      id: steal_follower,
      name: Better Offer,
      when: any,
      target: rival,
      icon: charm,
      text: With weekends off.,
      do: { steal: follower },
    }
  - {
      id: wipe_spells,
      name: Blank Look,
      when: any,
      target: character,
      icon: brain-freeze,
      text: What was I saying?,
      do: { lose: spells },
    }
  - { id: save_life, name: Not Today, when: loss, icon: heart-shield, text: Come back tomorrow., do: { save: true } }
  - {
      id: mind_boost,
      name: Mind over Muscle,
      copies: 2,
      when: fight,
      icon: brain,
      text: Think hard. Hit harder.,
      do: { focus: true },
    }
  - id: chaos
    name: Pot Luck
    copies: 2
    when: any
    target: character
    icon: perspective-dice-six-faces-random
    text: Something is bound to happen.
    do:
      roll:
        1: { toad: 3 }
        2: { lose: strength }
        3: { lose: craft }
        4: { lose: gold }
        5: { strength: 1 }
        6: { life: 1 }
  - { id: jump, name: Long Stride, copies: 2, when: start, icon: wingfoot, text: Mind the steeple., do: { jump: true } }
  - {
      id: extra_turns,
      name: Stolen Hours,
      when: start,
      icon: hourglass,
      text: Nobody was using them.,
      do: { extraTurns: 2 },
    }
