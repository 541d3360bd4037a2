# yaml-language-server: $schema=../dist/scenario.schema.json
title: A duel in the storm
rules: hytale
seed: 7
packs: [packs/stormcaller]
options: { pvp: true, worldSpawn: { x: 0, y: 64, z: 0 } }

entities:
  ada:
    kind: player
    name: Ada
    equipment: { mainhand: Weapon_Squall_Sabre, head: Armor_Oilskin_Head, chest: Armor_Oilskin_Chest }
    inventory: [{ item: Training_Token, count: 6 }]
  brandt:
    kind: player
    name: Brandt
    equipment: { mainhand: Weapon_Thunder_Maul, chest: Armor_Thunderplate_Chest }
  witch:
    name: Witch
    equipment: { mainhand: Weapon_Storm_Rod }

script:
  - attack: { attacker: ada, target: brandt, move: Lunge }
  - wait: 0.5

  # Her guard stops most of the blow, and none of its lightning.
  - state: { target: ada, blocking: true }
  - attack: { attacker: brandt, target: ada }
  - state: { target: ada, blocking: false }
  - wait: 0.5

  # The bolt leaves her shocked, which earns the witch an assist.
  - attack: { attacker: witch, target: ada }
  - fight:
      fighters:
        ada: { every: 1.5, start: 0.4, moves: [Slash] }
        brandt: { every: 1.2, start: 0.8 }
  - expect: { ada: { alive: false, killer: brandt, assists: [witch] } }

  - wait: 2
  - respawn: ada
  - attack: { attacker: witch, target: ada } # too soon: she is under spawn protection
  - expect: { ada: { alive: true, effects: { Shocked: 0 } } }
