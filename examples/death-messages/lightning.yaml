# scathe run examples/death-messages/lightning.yaml
title: Lightning with nobody behind it
rules: lce
content:
  causes:
    lightning:
      tags: [bypasses_armor]
      text: "{victim} was struck by lightning"
entities:
  ada: { kind: player, name: Ada, equipment: { chest: diamond_chestplate } }
script:
  - damage: { target: ada, cause: lightning, amount: 20 }
  - expect: { ada: { alive: false, text: Ada was struck by lightning, killer: null } }
