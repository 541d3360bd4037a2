# scathe run examples/death-messages/called-lightning.yaml
title: Lightning that a player or a mob calls down
rules: lce
options: { difficulty: hard }
content:
  causes:
    lightning:
      tags: [bypasses_armor]
      text:
        attacker: "{victim} was struck by lightning from {attacker}"
        default: "{victim} was struck by lightning"
entities:
  ada: { kind: player, name: Ada }
  bo: { kind: player, name: Bo }
  witch: { kind: mob, species: Witch }
script:
  - damage: { target: ada, cause: lightning, amount: 20, attacker: bo }
  - expect: { ada: { text: Ada was struck by lightning from Bo, killer: bo } }
  # A mob's hit scales with difficulty: 14 becomes 21.
  - damage: { target: bo, cause: lightning, amount: 14, attacker: witch }
  - expect: { bo: { text: Bo was struck by lightning from Witch, killer: witch } }
