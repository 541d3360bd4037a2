# One hero against an ogre. Each class plays its own priority list, so a sweep can swap it:
#   scathe sim examples/rpg/classes.yaml --sweep entities.hero.species=Knight,Mage,Prowler --sweep entities.hero.stats.level=1,5,10
title: A hero against an ogre
module: ./rules.js
seed: 1
entities:
  hero: { kind: player, name: Hero, species: Knight, equipment: { mainhand: fang } }
  ogre: { name: Ogre, species: Ogre, stats: { stamina: 60, strength: 50 }, equipment: { mainhand: maul } }
script:
  - fight: { seconds: 120, fighters: { hero: {}, ogre: {} } }
