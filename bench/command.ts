import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileText } from 'plummet/files';
import { duration, node, printHeader, printRow, singleCalls, type Work } from './measure.ts';
import { CHECKS, creatures, crowd, jump } from './scenes.ts';

const BIN = resolve('dist/cli/plummet.cjs');

const RUNS = 9;

const COMMANDS = [
  'roll 40ft',
  'roll scenes/rope-bridge.yaml',
  'odds 100ft --jump --dex 18 --hp 30',
  'advise scenes/dive-from-a-mast.yaml',
  'table --to 2490 --hp 40 --csv',
  'safe-height --hp 30 --chance 5%',
  'compare 60ft --rules house-rules/cumulative.yaml',
  'rules pf2',
  '5e shoved 40 ft onto cobbles 22 hp',
  'odds checks.json',
  'odds 60ft --hp 30 --for foundry',
  'roll 40ft --party cliff-troll.txt',
  'Mira falls 40 ft onto stone --party party.yaml',
  'Falleraa falls 40 ft onto stone --party sturdy.yaml --apply',
  'Falleraa takes 1 --party sturdy.yaml',
  'undo --party sturdy.yaml',
];

const EVENING = ['the party falls 30 ft', 'apply', 'why', 'should Falleraa jump 60 ft?', 'Fallerba takes 7', 'undo'];

const D12_JUMP = '--jump --dex 18 --onto stone --trees --hazards --hp 20000';

/** Commands may change their files, so they run in a copy of the examples. */
function inScratchFolder(use: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'plummet-'));
  cpSync('examples', folder, { recursive: true });
  try {
    use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function timeCommands(): void {
  printHeader('Command', 'Whole process', 'Times as long as `node -e 0`');
  inScratchFolder((folder) => {
    writeFileSync(join(folder, 'checks.json'), JSON.stringify({ ...jump(1, 0), checks: CHECKS }));
    writeFileSync(join(folder, 'sturdy.yaml'), fileText({ fallers: creatures(4, 1000) }));
    for (const line of COMMANDS) {
      const works = [() => node([BIN, ...line.split(' ')], folder), () => node(['-e', '0'])];
      const [time = 0, bare = 0] = singleCalls(works, { min: RUNS, max: RUNS });
      printRow(`\`${line}\``, duration(time), (time / bare).toFixed(1));
    }
    const evening = (rounds: number): Work => {
      return () => node([BIN, 'play', '--party', 'sturdy.yaml'], folder, `${EVENING.join('\n')}\n`.repeat(rounds));
    };
    const [long = 0, short = 0] = singleCalls([evening(6), evening(1)], { min: 3, max: 3 });
    printRow('each further line in `play`', duration((long - short) / (5 * EVENING.length)), '');
  });
}

/** Each is run once, as a whole process with a heap of 256 MB. */
export function timeLimits(): void {
  printHeader('At the limits', 'Whole process');
  inScratchFolder((folder) => {
    const time = (name: string, line: string): void => {
      const start = performance.now();
      const isAnswered = answers(['--max-old-space-size=256', BIN, ...line.split(' '), '--json'], folder);
      printRow(name, `${isAnswered ? '' : 'refused after '}${duration(performance.now() - start)}`);
    };
    for (const command of ['odds', 'advise'])
      time(`\`${command}\`, a 50,000 ft jump on d12s`, `${command} 50000 ${D12_JUMP}`);
    time('`table`, 5,000 rows of that jump', `table --to 50000 ${D12_JUMP}`);
    time('`safe-height`, every foot up to 50,000', 'safe-height --rules srd-5.1 --hp 200');
    for (const rules of ['dice-pool', 'half-distance', 'pf1']) {
      writeFileSync(join(folder, 'crowd.json'), JSON.stringify(crowd(rules)));
      for (const command of ['roll', 'odds', 'advise'])
        time(`\`${command}\`, 100 fallers past 100 things, ${rules}`, `${command} crowd.json`);
    }
    cpSync('test/cases/many-reactions.json', join(folder, 'edges.json'));
    for (const command of ['odds', 'advise', 'table --to 18000 --step 100'])
      time(`\`${command}\`, past many edges and ledges, pf2`, `${command} edges.json`);
  });
}

/** False if the command refuses its input. Any other failure is thrown. */
function answers(words: readonly string[], folder: string): boolean {
  try {
    node(words, folder);
    return true;
  } catch (error) {
    if ((error as { status?: number }).status === 2) return false;
    throw error;
  }
}
