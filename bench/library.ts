import { readFileSync } from 'node:fs';
import { applyFall, compare, heal, odds, parseScene, preview, respond, roll, undo } from 'plummet';
import { openFile, readCharacters } from 'plummet/files';
import { asText, chatText, rollReport } from 'plummet/report';
import { duration, printHeader, printRow, singleCalls, tightLoop, type Work } from './measure.ts';
import { CHECKS, creatures, jump } from './scenes.ts';

const CON_SAVE = { name: 'Constitution', dc: 13, bonus: 2, pass: 'half' } as const;

const STAT_BLOCK = readFileSync('examples/cliff-troll.txt', 'utf8');

/** A party, a fall of all its members, and the party after it. */
function fallen(size: number) {
  const before = { fallers: creatures(4 * size, 30 * size) };
  const result = roll({ height: 30, ...before }, { seed: 1 });
  return { before, result, after: applyFall(before, result).party };
}

function lineOf(size: number, turn: number): string {
  const ledges = Array.from({ length: size }, (_, index) => `past a ledge at ${10 + index * 20} ft`);
  return `Falleraa is shoved ${90 * size + (turn % 9)} ft onto cobbles ${ledges.join(' ')}, Fallerba grabs`;
}

/** Each prepares its input for a size, and returns the work to time. */
const FEATURES: Record<string, (size: number) => Work> = {
  '`roll`': (size) => (turn) => roll(jump(size, turn)),
  '`roll`, the next real die': (size) => (turn) => roll(jump(size, turn), { dice: [3] }),
  'a roll as text': (size) => (turn) => asText(rollReport(roll(jump(size, turn)))),
  'a roll for Discord': (size) => (turn) => chatText(roll(jump(size, turn)), 'discord'),
  'odds for Foundry': (size) => (turn) => chatText(odds(jump(size, turn)), 'foundry'),
  '`preview`': (size) => (turn) => preview(jump(size, turn)),
  '`compare`': (size) => (turn) => compare(jump(size, turn)),
  '`roll` with two `checks`': (size) => (turn) => roll({ ...jump(size, turn), checks: CHECKS }),
  '`odds` with two `checks`': (size) => (turn) => odds({ ...jump(size, turn), checks: CHECKS }),
  '`odds` with features and typed damage': (size) => (turn) =>
    odds({
      rules: 'srd-5.1',
      height: 90 * size + (turn % 9),
      extra: [
        { damage: `${2 * size}d10`, type: 'piercing' },
        { damage: '4d10', type: 'poison', check: CON_SAVE },
      ],
      fallers: creatures(4 * size, 30 * size).map((each) => ({ ...each, features: ['Rage'] })),
    }),
  '`odds` with one spell for all': (size) => (turn) =>
    odds({
      rules: 'srd-5.1',
      height: 700 * size + (turn % 9),
      fallers: creatures(4 * size, 30 * size).map((each) => ({
        ...each,
        spell: { effect: 'featherFall', by: 'Falleraa' },
      })),
    }),
  '`respond` to a fall'(size) {
    const party = { fallers: creatures(4 * size, 30) };
    return (turn) => respond(lineOf(size, turn), { party });
  },
  '`respond` with offers'(size) {
    const party = { fallers: creatures(4 * size, 30) };
    return (turn) =>
      respond(`${'the wind howls and '.repeat(size)}Falleraa wobbles over ${20 + (turn % 9)} or 60`, { party });
  },
  '`readCharacters`': (size) => (turn) =>
    readCharacters(
      Array.from({ length: size }, (_, index) => STAT_BLOCK.replace('68', `${60 + ((turn + index) % 9)}`)).join('\n'),
    ),
  '`applyFall`'(size) {
    const { before, result } = fallen(size);
    return () => applyFall(before, result);
  },
  '`heal`'(size) {
    const { after } = fallen(size);
    return (turn) => heal(after, { amount: 1 + (turn % 9) });
  },
  '`undo`'(size) {
    const { after } = fallen(size);
    return () => undo(after);
  },
  'reading a scene file': (size) => (turn) => openFile(JSON.stringify(jump(size, turn))).check(parseScene),
};

export function timeLibrary(): void {
  const features = Object.entries(FEATURES).map(([name, at]) => ({ name, usual: at(1), large: at(10) }));
  // Single calls come first, before a loop has warmed the code.
  const once = (work: Work): number[] => singleCalls([work], { min: 3, max: 15 });
  const usualTimes = features.map(({ usual }) => once(usual));
  const largeTimes = features.map(({ large }) => once(large));
  printHeader('Library', 'One call', 'One call, ten times the size', 'In a tight loop');
  for (const [index, { name, usual }] of features.entries())
    printRow(name, ...[usualTimes[index] ?? [], largeTimes[index] ?? [], tightLoop([usual])].flat().map(duration));
}
