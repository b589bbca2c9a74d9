import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { importFiles, openTab, press, settled, startSite, unfold } from '../test/browser/visit.ts';
import { duration, median, printHeader, printRow } from './measure.ts';
import { CHECKS, creatures, crowd } from './scenes.ts';

type Site = Awaited<ReturnType<typeof startSite>>;

const KEYSTROKES = 15;
const EVENINGS = 5;
const UNSURE_LINE = 'Falleraa in full plate plummets 50 feet screaming into the darkness';
const JUMPER = { intent: 'jump', fallers: [{ hp: 30, dex: 16 }] };
const HUGE_JUMPER = { ...JUMPER, onto: 'stone', trees: true, hazards: true, fallers: [{ hp: 20_000, dex: 18 }] };

/** Each has a file to open, the digits before the last two of its height, and a step to take first. */
const SCENES: [name: string, file: string | object, hundreds: string, prepare?: (page: Page) => Promise<void>][] = [
  ['a jump with hit points', { ...JUMPER, height: 60 }, ''],
  ['a jump with two checks', { ...JUMPER, height: 160, checks: CHECKS }, '1'],
  ['the rope bridge, rolled', 'examples/scenes/rope-bridge.yaml', '1', (page) => press(page, 'Roll for me')],
  ['a jump, with the comparison open', { ...JUMPER, height: 60 }, '', (page) => openTab(page, 'Compare')],
  ['a 49,900 ft jump on d12s', { ...HUGE_JUMPER, height: 49_900 }, '499'],
  ['100 fallers past 100 things', crowd('half-distance'), '20'],
];

// The probes are text, since the compiler adds helpers to a function that the page does not have.
const PAINTED = `(start) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))))`;

/** From a keystroke to the frame that shows the typed digit, and to the frame that shows its answer. */
const KEYSTROKE_PROBE = `addEventListener('keydown', ({ timeStamp }) => {
  const painted = () => (${PAINTED})(timeStamp);
  const answer = document.querySelector('.answer');
  const answered = new Promise((done) => {
    const observer = new MutationObserver(() => answer.ariaBusy === 'false' && done(observer.disconnect()));
    observer.observe(answer, { attributes: true });
  });
  window.times = Promise.all([painted(), answered.then(painted)]);
})`;

/** From the next click or edit to the first frame in which the page's text matches. */
const actionProbe = (outcome: RegExp): string => `void (window.time = new Promise((done) => {
  let start;
  for (const type of ['click', 'input']) addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
  const observer = new MutationObserver(() => {
    if (start === undefined || !${outcome}.test(document.body.textContent)) return;
    observer.disconnect();
    done((${PAINTED})(start));
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}))`;

function summary(times: readonly number[]): string {
  return `${duration(median(times))} (${duration(Math.max(...times))})`;
}

async function timeKeystrokes(site: Site): Promise<void> {
  printHeader('Page: median (worst)', 'Keystroke to echo', 'Keystroke to answer');
  for (const [name, file, hundreds, prepare] of SCENES) {
    const page = await site.visit();
    await importFiles(page, file);
    await prepare?.(page);
    await page.evaluate(KEYSTROKE_PROBE);
    const samples: [echo: number, answer: number][] = [];
    for (let turn = 0; turn < KEYSTROKES; turn++) {
      await page
        .getByLabel('Height', { exact: true })
        .first()
        .fill(`${hundreds}${1 + (turn % 9)}${hundreds && '0'}`);
      await settled(page);
      if (hundreds) await page.evaluate('document.activeElement.selectionStart--');
      await page.keyboard.press(String(1 + (turn % 7)));
      samples.push(await page.evaluate('times'));
    }
    printRow(name, summary(samples.map(([echo]) => echo)), summary(samples.map(([, answer]) => answer)));
    await page.context().close();
  }
}

/** The first round also loads the code of each feature, so it is usually the worst. */
async function timeActions(site: Site): Promise<void> {
  const page = await site.visit({ permissions: ['clipboard-write'] });
  await importFiles(page, { fallers: creatures(4, 900) });
  for (const title of ['Heal', 'Paste a character']) await unfold(page, title);
  const statBlock = readFileSync('examples/cliff-troll.txt', 'utf8');
  const samples = new Map<string, number[]>();
  const time = async (name: string, outcome: RegExp, act: () => Promise<unknown>): Promise<void> => {
    await page.evaluate(actionProbe(outcome));
    await act();
    samples.set(name, [...(samples.get(name) ?? []), await page.evaluate('time')]);
    await settled(page);
  };
  const timePress = (name: string, outcome: RegExp, button: string | RegExp): Promise<void> =>
    time(name, outcome, () => press(page, button));
  const timeLine = async (name: string, outcome: RegExp, line: string): Promise<void> => {
    await page.getByLabel('The fall in one line').fill(line);
    await timePress(name, outcome, 'Fill in the form');
  };
  for (let round = 1; round <= EVENINGS; round++) {
    await timeLine('one line to its dice', RegExp(`1${round}d6`), `Falleraa falls 1${round}0 ft onto earth`);
    await timePress('Roll for me', RegExp(`1${round}d6 = `), 'Roll for me');
    await timePress('Copy', /Copied/, /^Copy$/);
    await timePress('Apply', /Applied/, /^Apply/);
    await timePress('Undo', /Clear rolls/, /^Undo.*the damage/);
    await press(page, /^Apply/);
    await page.getByLabel('Amount').fill(`${round}`);
    await timePress('Heal', RegExp(`healed by ${round}`), 'Heal this much');
    await timeLine('"Falleraa takes 7"', /Falleraa takes 7/, 'Falleraa takes 7');
    await timeLine('a line that is not sure to its offers', /Did you mean/, UNSURE_LINE);
    await time('a pasted stat block to its numbers', RegExp(`7${round} hp, Dex`), () =>
      page.locator('#pasted').fill(statBlock.replace('68', `7${round}`)),
    );
  }
  printHeader('Page: median (worst)', 'Action to answer');
  for (const [name, times] of samples) printRow(name, summary(times));
}

export async function timePage(): Promise<void> {
  const site = await startSite();
  try {
    await timeKeystrokes(site);
    await timeActions(site);
  } finally {
    await site.stop();
  }
}
