# A fight whose odds can be worked out on paper. Any hit kills. Ada swings first and lands 30% of her swings;
# Bo answers and lands 50% of his. A round ends nothing with chance 0.7 × 0.5, so Ada wins 0.3 / (1 - 0.35) = 6/13.
title: First blood
entities:
  ada: { kind: player }
  bo: { kind: player }
script:
  - fight:
      fighters:
        ada: { every: 2, accuracy: 0.3, moves: [{ cause: physical, amount: 100 }] }
        bo: { every: 2, start: 1, accuracy: 0.5, moves: [{ cause: physical, amount: 100 }] }
