# scathe run examples/death-messages/trap.yaml
title: A trap that credits whoever placed it
rules: lce
content:
  causes:
    trap:
      text:
        attacker: "{victim} stepped in a trap set by {attacker}"
        direct: "{victim} stepped in a {direct}"
entities:
  ada: { kind: player, name: Ada }
  bo: { kind: player, name: Bo }
  cy: { kind: player, name: Cy }
script:
  - despawn: bo
  - damage: { target: ada, cause: trap, amount: 20, direct: { species: Bear Trap }, attacker: bo }
  - expect: { ada: { text: Ada stepped in a trap set by Bo, killer: bo } }
  - damage: { target: cy, cause: trap, amount: 20, direct: { species: Bear Trap } }
  - expect: { cy: { text: Cy stepped in a Bear Trap, killer: null } }
