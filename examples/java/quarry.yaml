# scathe run examples/java/quarry.yaml --locale de-DE
title: A bad day at the quarry
rules: java
packs: [quarry]
entities:
  ada:
    kind: player
    name: Ada
    equipment: { head: iron_helmet, chest: iron_chestplate, legs: iron_leggings, feet: iron_boots }
  bo:
    kind: player
    name: Bo
    equipment:
      mainhand: { item: iron_pickaxe, name: Old Faithful }
script:
  # The pack tags a rockfall `damages_helmet`, so the helmet takes a quarter off before the armor.
  - damage: { target: ada, cause: quarry:rockfall, amount: 8 }
  - wait: 1
  - attack: { attacker: bo, target: ada }
  - wait: 1
  # Machinery bypasses armor. Bo hit Ada a second ago, so the game asks for the `.player` text.
  - damage: { target: ada, cause: quarry:grinder, amount: 20 }
  - expect: { ada: { alive: false, killer: bo, key: death.attack.quarry.grinder.player } }
  - respawn: ada
  - attack: { attacker: bo, target: ada }
  - wait: 2
  - act: { target: ada, action: land, height: 30 }
  - expect: { ada: { alive: false, key: death.fell.assist.item } }
