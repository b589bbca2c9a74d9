import type { Answer, Reply } from '../evening/respond.ts';
import type { LineError } from '../line/error.ts';
import { listed } from '../text/words.ts';
import { adviceReport } from './advice.ts';
import type { Report } from './blocks.ts';
import type { ReportOptions } from './brief.ts';
import { inMetres, metresOf } from './metres.ts';
import { oddsReport } from './odds.ts';
import { partyReport } from './party.ts';
import { rollReport } from './roll.ts';
import { safeHeightReport } from './table.ts';

/** What to show for one line of an evening. */
export function replyReport(reply: Reply, { why }: Pick<ReportOptions, 'why'> = {}): Report {
  if (reply.kind === 'change') return [{ kind: 'lead', lines: reply.text.split('\n') }];
  if (reply.kind === 'offers') return offersReport(reply.error);
  if (reply.kind === 'party') return partyReport(reply.party, reply);
  return reply.last ? lastReport(reply.last, why || reply.kind === 'why') : [];
}

function lastReport(answer: Answer, why: boolean): Report {
  const { scene, understood, metres } = answer.reading;
  const options = { why, understood, metres: metresOf(scene, metres) };
  if (answer.kind === 'odds') return oddsReport(answer.result, options);
  if (answer.kind === 'advise') return adviceReport(answer.result, options);
  return answer.kind === 'roll' ? rollReport(answer.result, options) : safeHeightReport(answer.result, options);
}

/** The likeliest readings of a line by number, or else why it has none. */
export function offersReport({ offers, message }: LineError): Report {
  const notUsed = (words: readonly string[]): string =>
    words.length > 0 ? ` Not used: ${words.map((word) => `"${word}"`).join(', ')}.` : '';
  const [first] = offers;
  if (!first) return [{ kind: 'plain', lines: [message] }];
  const isShared = offers.every(({ unused }) => listed(unused) === listed(first.unused));
  const choices = offers.map(({ understood, unused, scene, metres }, index) => {
    return `${index + 1}. ${inMetres(understood, metresOf(scene, metres))}${isShared ? '' : notUsed(unused)}`;
  });
  const question = `Did you mean ${offers.length > 1 ? 'one of these' : 'this'}?${isShared ? notUsed(first.unused) : ''}`;
  return [{ kind: 'plain', lines: [question, ...choices.map((choice) => `  ${choice}`)] }];
}
