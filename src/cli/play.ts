import { createInterface } from 'node:readline';
import { offerTaken } from '../evening/respond.ts';
import { withoutKeys } from '../evening/wound-words.ts';
import { type Evening, type LineError, PlummetError, type Reply, respond, roll } from '../index.ts';
import { issueAt, refuse, restating } from '../input/errors.ts';
import { type Entries, peek } from '../input/raw.ts';
import { offersReport, replyReport } from '../report/index.ts';
import { changeParty } from './change-party.ts';
import { loadParty, type PartyFile, partyPath } from './load-party.ts';
import { rulesFor } from './load-rules.ts';
import { complain, note, print } from './output.ts';
import { STANDARD_INPUT } from './read-file.ts';
import { type Flags, sceneFlagSource } from './scene-flags.ts';

const HELP = `Say a fall ("Odo falls 30 ft") or ask ("can Odo survive 80 ft?"). Then "apply" or "why".
Also "Odo takes 7", "heal Odo 5", "undo", "party", "clear the monsters" and "quit".`;

/** Answers one line after another. The party file is read anew for each, so other commands may change it meanwhile. */
export async function play(flags: Flags): Promise<void> {
  const path = partyPath(flags);
  if (path === STANDARD_INPUT) refuse(['--party'], 'The lines come from standard input, so give the party as a file.');
  const own = peek(sceneFlagSource(flags, []).values, 'rulings') as Entries | undefined;
  const setting = async (file: PartyFile | undefined): Promise<Evening> => ({
    party: file?.party,
    rules: await rulesFor(file, flags),
    rulings: { ...file?.party.rulings, ...own } as Evening['rulings'],
  });
  const load = async (): Promise<PartyFile | undefined> => (path ? loadParty(path, { withLog: true }) : undefined);
  // A fault in the flags or the file is told at once, and not after each line.
  const { rules, rulings } = await setting(await load());
  let { seed } = restating(
    ({ keys: [key], message }) => issueAt([key === 'rulings' ? '--ruling' : `--${key}`], message),
    () => roll({ rules, rulings, height: 0 }, { seed: flags.seed as number }),
  );

  const { isTTY } = process.stdin;
  const terminal = createInterface({ input: process.stdin, output: isTTY ? process.stderr : undefined });
  terminal.on('SIGINT', () => terminal.close());
  if (isTTY) process.stderr.write(`${HELP}\n${path ? '' : 'There is no party, so no damage is kept.\n'}`);
  let evening: Evening = {};
  const hear = async (line: string, file: PartyFile | undefined): Promise<Reply> => {
    const game = await setting(file);
    return withoutKeys(() => respond(line, { ...evening, ...game }, { seed }));
  };
  terminal.prompt();
  for await (const line of terminal) {
    if (/^\s*(q|quit|exit)\s*$/i.test(line)) break;
    // A blank line in a script is no answer to an offer.
    const isBlank = /^\s*(#.*)?$/.test(line) && !(isTTY && evening.offers?.length);
    if (/^\s*(\?|help)\s*$/i.test(line)) process.stdout.write(`${HELP}\n`);
    else if (!isBlank) {
      try {
        const tried = await hear(line, await load());
        const reply = path && tried.kind === 'change' ? await changeParty(path, (file) => hear(line, file)) : tried;
        evening = reply;
        if (seed !== undefined && reply.kind !== 'offers' && reply.kind !== 'why' && reply.kind !== 'party') seed++;
        if (reply.kind === 'offers' && reply.error.offers.length === 0) throw reply.error;
        print(flags, dataOf(reply), (_, options) => replyReport(reply, options));
      } catch (error) {
        if (!(error instanceof PlummetError)) throw error;
        evening = { ...evening, offers: [] };
        complain(error);
      }
    }
    terminal.setPrompt(evening.offers?.length ? promptFor(evening.offers) : '> ');
    terminal.prompt();
  }
  terminal.close();
  if (isTTY) process.stderr.write('\n');
}

/** What `--json` prints for a line. */
function dataOf(reply: Reply): object {
  const { party, rules: _rules, rulings: _rulings, fall: _fall, last, ...data } = reply;
  return { ...data, error: undefined, ...(reply.kind === 'why' && { last }), ...(reply.kind === 'party' && { party }) };
}

function promptFor(offers: LineError['offers']): string {
  const deed = offers[0]?.question ? 'ask' : 'roll';
  return offers.length > 1
    ? `Enter to ${deed} the first, a number, or say it again: `
    : `Enter to ${deed}, or say it again: `;
}

/** Shows a refused line's offers, and gives the line that is taken or typed. Undefined if the user stops. */
export async function chooseOffer(error: LineError): Promise<string | undefined> {
  const { offers } = error;
  note(offersReport(error));
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: promptFor(offers) });
  terminal.on('SIGINT', () => terminal.close()).prompt();
  const { value } = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  const typed = (value as string | undefined)?.trim();
  if (typed === undefined || /^(q|quit|n|no)$/i.test(typed)) return undefined;
  return offerTaken(typed, offers)?.line ?? typed;
}
