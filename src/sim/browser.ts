export { simLimits } from './checks.ts';
export type { FindOptions } from './compare/catalog.ts';
export { compare } from './compare/compare.ts';
export { type Change, type Difference, diff, type Subject } from './compare/diff.ts';
export { findGearSets } from './compare/gear-sets.ts';
export { rank } from './compare/rank.ts';
export type {
  ArmorRank,
  Drawback,
  EnchantmentRank,
  MobRank,
  Ranking,
  RankOptions,
  WeaponRank,
} from './compare/rank-types.ts';
export type {
  CauseRow,
  CompareOptions,
  Comparison,
  GearSet,
  Matchup,
  MoveRow,
  Spread,
  Weapon,
} from './compare/types.ts';
export { findWeapons } from './compare/weapons.ts';
export { search, simulate, sweep, weigh } from './fights/simulate.ts';
export type {
  Bin,
  FighterReport,
  PartReport,
  Progress,
  Rate,
  Replay,
  SideReport,
  SimOptions,
  SimReport,
  SourceReport,
  StepReport,
  TimeToKill,
} from './fights/types.ts';
export type {
  Axis,
  Gain,
  Inert,
  Search,
  SearchPoint,
  SearchReport,
  StatWeight,
  Sweep,
  SweepPoint,
  SweepReport,
  SweepValue,
  Weights,
  WeightsReport,
} from './questions/types.ts';
