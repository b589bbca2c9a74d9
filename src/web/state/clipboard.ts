import { PlummetError } from '../../index.ts';
import { type ChatTarget, chatText } from '../../report/index.ts';
import { queue, type Shown } from './answer.ts';
import { confirm, warn } from './messages.ts';

/** The result, or before the fall is rolled the odds of every faller. */
export async function textToCopy({ scene, result }: Shown, target: ChatTarget | undefined): Promise<string> {
  if (result?.roll.status === 'done') return chatText(result.roll, target);
  const odds = await queue.run('odds', [scene]);
  if (!odds.result) throw new PlummetError(odds.issues);
  return chatText(odds.result, target);
}

/** Call it straight from the tap: Safari refuses the clipboard after an `await`, but waits for a promised text. */
export async function copy(text: string | Promise<string>, what: string): Promise<void> {
  try {
    const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
    // A failure of the text itself is passed on below.
    blob.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    confirm(`Copied ${what}.`);
  } catch {
    // A page that is served to a phone over plain HTTP has no clipboard.
    warn(`This browser does not allow copying here. Select the text instead:\n${await text}`);
  }
}
