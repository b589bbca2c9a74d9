import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { PMF } from '@yipe/dice';
import { type Chances, odds, parseScene, roll, type SceneInput, table } from 'plummet';
import { duration, printHeader, printRow, singleCalls, tightLoop, twoDigits, type Work } from './measure.ts';

interface Race {
  readonly name: string;
  readonly peer: string;
  /** How many times as fast as the peer we mean to be. */
  readonly goal?: number;
  readonly ours: Work;
  readonly theirs: Work;
  /** Throws unless both give the same answer. */
  verify(): void;
}

const droll: { roll(notation: string): { total: number } } = createRequire(import.meta.url)('droll');

const ROLLERS = {
  // Its `output` is its explanation, as a roll's steps are ours.
  'rpg-dice-roller'(notation: string): number {
    const { output, total } = new DiceRoll(notation);
    return output ? total : 0;
  },
  droll: (notation: string): number => droll.roll(notation).total,
};

const SURFACES = { 6: {}, 10: { onto: 'stone', trees: true } };

function freshDie(sides: number): PMF {
  PMF.clearCache();
  return PMF.fromMap(new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides])));
}

export function peerOdds(count: number): PMF {
  return freshDie(10).power(count);
}

function assertClose(ours: number, theirs: number): void {
  assert(Math.abs(ours - theirs) <= 1e-6 * Math.max(1, theirs), `${ours} is not the peer's ${theirs}`);
}

function assertSame({ min, chances }: Chances, theirs: (amount: number) => number): void {
  for (const [index, chance] of chances.entries()) assertClose(chance, theirs(min + index));
}

/** The peers parse their notation on every call, so only an unparsed scene is like for like. */
function rolling(count: number, sides: 6 | 10, peer: keyof typeof ROLLERS, isParsed: boolean, goal?: number): Race {
  const sceneAt = (turn: number): SceneInput => ({
    height: count * 10,
    ...SURFACES[sides],
    fallers: [{ hp: 40 + (turn % 41) }],
  });
  const parsed = parseScene(sceneAt(0));
  const notation = `${count}d${sides}`;
  const ours = (seed: number): number => roll(isParsed ? parsed : sceneAt(seed), { seed }).fallers[0]?.lethal ?? 0;
  const theirs = (): number => ROLLERS[peer](notation);
  const sumOf = (work: (turn: number) => number): number =>
    Array.from({ length: 2000 }, (_, turn) => work(turn)).reduce((a, b) => a + b);
  const verify = (): void => assert(Math.abs(sumOf(ours) / sumOf(theirs) - 1) < 0.03, `${notation}: the means differ`);
  return { name: `\`roll\`, ${notation}, ${isParsed ? 'parsed' : 'unparsed'}`, peer, goal, ours, theirs, verify };
}

function plainOdds(count: number, goal?: number): Race {
  const ours = (turn: number): Chances =>
    odds({ height: (count - (turn % 4)) * 10, ...SURFACES[10], fallers: [{ hp: 20 + (turn % 900) }] }).fallers[0]
      ?.total as Chances;
  const theirs = (turn: number): PMF => peerOdds(count - (turn % 4));
  const verify = (): void => {
    const expected = theirs(0);
    assertSame(ours(0), (amount) => expected.pAt(amount));
  };
  return { name: `\`odds\`, ${count}d10`, peer: '@yipe/dice', goal, ours, theirs, verify };
}

function jumpOdds(goal: number): Race {
  const dexAt = (turn: number): number => 12 + (turn % 7);
  const ours = (turn: number): Chances =>
    odds({ height: 2496, intent: 'jump', fallers: [{ dex: dexAt(turn) }] }).fallers[0]?.total as Chances;
  // The peer only adds the dice. Mixing the pools in a plain array is quicker than with its own methods.
  const theirs = (turn: number): Float64Array => {
    const [die, pass, chances] = [freshDie(6), dexAt(turn) / 20, new Float64Array(249 * 6 + 1)];
    chances[0] = pass ** 249;
    for (let left = 1, pool = die; left <= 249; pool = left++ < 249 ? pool.convolve(die) : pool) {
      const weight = pass ** (249 - left) * (1 - pass);
      for (const [amount, { p }] of pool.map) chances[amount] = (chances[amount] ?? 0) + weight * p;
    }
    return chances;
  };
  const verify = (): void => {
    const expected = theirs(0);
    assertSame(ours(0), (amount) => expected[amount] ?? 0);
  };
  return { name: '`odds`, a 2,496 ft jump', peer: '@yipe/dice', goal, ours, theirs, verify };
}

function longTable(goal: number): Race {
  const hpAt = (turn: number): number => 20 + ((turn * 37) % 200);
  const ours = (turn: number): ReturnType<typeof table> =>
    table({ fallers: [{ hp: hpAt(turn) }] }, { from: 10, to: 2490, step: 10 });
  const theirs = (turn: number): number[][] => {
    const die = freshDie(6);
    let pool = die;
    return Array.from({ length: 249 }, (_, row) => {
      if (row > 0) pool = pool.convolve(die);
      return [pool.mean(), pool.tailProbGE(hpAt(turn) + 10)];
    });
  };
  const verify = (): void => {
    const { rows } = ours(3);
    for (const [index, [mean = 0, dead = 0]] of theirs(3).entries()) {
      assertClose(rows[index]?.total.mean ?? -1, mean);
      assertClose(rows[index]?.conditions?.dead ?? -1, dead);
    }
  };
  return { name: '`table`, 249 heights on d6s', peer: '@yipe/dice', goal, ours, theirs, verify };
}

export function racePeers(): void {
  const races = [
    rolling(20, 6, 'rpg-dice-roller', false, 3),
    rolling(20, 6, 'rpg-dice-roller', true),
    rolling(249, 10, 'droll', false),
    plainOdds(20),
    plainOdds(249, 500),
    jumpOdds(200),
    longTable(200),
  ];
  // Single calls come first, before a loop has warmed the code.
  const methods = {
    'One call at a time': (works: Work[]) => singleCalls(works, { min: 15, max: 41 }),
    'In a tight loop': tightLoop,
  };
  for (const [title, measure] of Object.entries(methods)) {
    printHeader(title, 'Plummet', 'Peer', 'Its time', 'Times as fast', 'Goal');
    for (const { name, peer, goal, ours, theirs } of races) {
      const [mine = 0, other = 0] = measure([ours, theirs]);
      printRow(name, duration(mine), peer, duration(other), `${twoDigits(other / mine)}`, `${goal ?? 'none'}`);
    }
  }
  for (const { verify } of races) verify();
}
