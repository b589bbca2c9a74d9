import { createInterface } from 'node:readline';
import { type GivenDie, PlummetError, parseAnswer, type RollResult, rollFor } from '../index.ts';
import { labelled, nameOf } from '../report/blocks.ts';
import { inMetres, type ReportOptions } from '../report/index.ts';

const HELP = 'Type the faces (4 2 6) or a total (=12). r rolls this one for you, u undoes, q stops.';
const INTERRUPTED = 130;

/** Asks for each roll in turn. It returns a waiting result if the user stops early. */
export async function ask(
  rollWith: (dice: GivenDie[]) => RollResult,
  first: RollResult,
  metres: ReportOptions['metres'],
): Promise<RollResult> {
  const history = [first];
  const say = (text: string): void => void process.stderr.write(`${inMetres(text, metres)}\n`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr, historySize: 0 });
  terminal.on('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    terminal.close();
  });
  const lines = terminal[Symbol.asyncIterator]();
  const latest = (): RollResult => history.at(-1) as RollResult;
  if (latest().next) say(HELP);

  for (let { next, dice } = latest(); next; { next, dice } = latest()) {
    terminal.setPrompt(`${inMetres(next.text, metres)} > `);
    terminal.prompt();
    const { value, done } = await lines.next();
    if (done || !process.stdin.isTTY) say('');
    const typed = done ? 'q' : value.trim().toLowerCase();
    if (/^(q|quit|exit|stop)$/.test(typed)) break;
    if (/^(u|undo)$/.test(typed)) {
      if (history.length > 1) history.pop();
      else say('  There is nothing to undo.');
    } else if (/^(\?|h|help|)$/.test(typed)) {
      say(`  ${HELP}`);
    } else {
      try {
        const result = rollWith([...dice, ...(/^(r|roll)$/.test(typed) ? rollFor(next) : parseAnswer(typed, next))]);
        for (const line of newsSince(latest(), result)) say(`  ${line}`);
        history.push(result);
      } catch (error) {
        if (!(error instanceof PlummetError)) throw error;
        for (const { message } of error.issues) say(`  ${message}`);
      }
    }
  }
  terminal.close();
  say('');
  return latest();
}

/** What the last answer led to: the rolling faller's new steps, or the line to read aloud once that faller is done. */
function newsSince(before: RollResult, { fallers }: RollResult): string[] {
  const index = before.fallers.length - 1;
  const faller = fallers[index];
  if (!faller) return [];
  if (faller.done) return [labelled(nameOf(faller, index, fallers), faller.summary)];
  return faller.steps.map(({ text }) => text).filter((text, step) => before.fallers[index]?.steps[step]?.text !== text);
}
