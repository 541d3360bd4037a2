// A game of 150 files, each of which extends the rules.
import { basic, createWorld } from 'scathe';

declare function file<N extends number>(
  n: N,
): {
  stats: Record<`stat${N}`, { max: number }>;
  abilities: Record<`ability${N}`, { cooldown: number }>;
  state: Record<`flag${N}`, { initial: boolean }>;
};

// biome-ignore format: six files a line
const rules = basic()
  .extend(file(1)).extend(file(2)).extend(file(3)).extend(file(4)).extend(file(5)).extend(file(6))
  .extend(file(7)).extend(file(8)).extend(file(9)).extend(file(10)).extend(file(11)).extend(file(12))
  .extend(file(13)).extend(file(14)).extend(file(15)).extend(file(16)).extend(file(17)).extend(file(18))
  .extend(file(19)).extend(file(20)).extend(file(21)).extend(file(22)).extend(file(23)).extend(file(24))
  .extend(file(25)).extend(file(26)).extend(file(27)).extend(file(28)).extend(file(29)).extend(file(30))
  .extend(file(31)).extend(file(32)).extend(file(33)).extend(file(34)).extend(file(35)).extend(file(36))
  .extend(file(37)).extend(file(38)).extend(file(39)).extend(file(40)).extend(file(41)).extend(file(42))
  .extend(file(43)).extend(file(44)).extend(file(45)).extend(file(46)).extend(file(47)).extend(file(48))
  .extend(file(49)).extend(file(50)).extend(file(51)).extend(file(52)).extend(file(53)).extend(file(54))
  .extend(file(55)).extend(file(56)).extend(file(57)).extend(file(58)).extend(file(59)).extend(file(60))
  .extend(file(61)).extend(file(62)).extend(file(63)).extend(file(64)).extend(file(65)).extend(file(66))
  .extend(file(67)).extend(file(68)).extend(file(69)).extend(file(70)).extend(file(71)).extend(file(72))
  .extend(file(73)).extend(file(74)).extend(file(75)).extend(file(76)).extend(file(77)).extend(file(78))
  .extend(file(79)).extend(file(80)).extend(file(81)).extend(file(82)).extend(file(83)).extend(file(84))
  .extend(file(85)).extend(file(86)).extend(file(87)).extend(file(88)).extend(file(89)).extend(file(90))
  .extend(file(91)).extend(file(92)).extend(file(93)).extend(file(94)).extend(file(95)).extend(file(96))
  .extend(file(97)).extend(file(98)).extend(file(99)).extend(file(100)).extend(file(101)).extend(file(102))
  .extend(file(103)).extend(file(104)).extend(file(105)).extend(file(106)).extend(file(107)).extend(file(108))
  .extend(file(109)).extend(file(110)).extend(file(111)).extend(file(112)).extend(file(113)).extend(file(114))
  .extend(file(115)).extend(file(116)).extend(file(117)).extend(file(118)).extend(file(119)).extend(file(120))
  .extend(file(121)).extend(file(122)).extend(file(123)).extend(file(124)).extend(file(125)).extend(file(126))
  .extend(file(127)).extend(file(128)).extend(file(129)).extend(file(130)).extend(file(131)).extend(file(132))
  .extend(file(133)).extend(file(134)).extend(file(135)).extend(file(136)).extend(file(137)).extend(file(138))
  .extend(file(139)).extend(file(140)).extend(file(141)).extend(file(142)).extend(file(143)).extend(file(144))
  .extend(file(145)).extend(file(146)).extend(file(147)).extend(file(148)).extend(file(149)).extend(file(150));

const world = createWorld({ rules });
const ada = world.spawn({ stats: { stat1: 1, stat150: 1 }, state: { flag1: true, flag150: true } });
world.cast(ada, 'ability1');
world.on('castFinish', ({ ability }) => ability === 'ability150');
// @ts-expect-error
world.cast(ada, 'ability151');
// @ts-expect-error
world.setState(ada, { flag151: true });
