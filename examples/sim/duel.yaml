# scathe sim examples/sim/duel.yaml --runs 10000
title: Knight against rogue
seed: 1
content:
  items:
    dagger:
      name: Dagger
      moves:
        stab: { damage: { physical: 12 }, spread: 0.3 }
        venom: { damage: { physical: 6 }, effects: [poison] }
entities:
  knight:
    kind: player
    equipment: { head: helmet, chest: plate_armor, mainhand: sword }
  rogue:
    kind: player
    stats: { health: { max: 100 } }
    equipment: { chest: leather_armor, mainhand: dagger }
script:
  - fight:
      fighters:
        knight: { every: 1.5, accuracy: 0.75 }
        rogue: { every: 0.5, accuracy: 0.85, moves: [venom, stab, stab, stab] }
