import { LineCounter } from 'yaml';
import { collectIssues, refuse } from '../input/errors.ts';
import { isGroup, peek } from '../input/raw.ts';
import { withValues } from '../party/entries.ts';
import type { MemberChange, Party } from '../party/party.ts';
import { parseYaml } from './parse-yaml.ts';
import { checkedText } from './text.ts';
import { signature, spliced, type Written } from './yaml-splices.ts';

/** A change to an anchored value spreads to its aliases, which a further pass puts right. */
const MAX_PASSES = 5;

/**
 * The text of a party file, changed so that it holds this party's rules, members and log. Only what differs is
 * rewritten, since printing the whole document again would lose its spacing and quotes.
 */
export function editedParty(original: string, party: Party): string {
  const [lineEnd = '\n'] = /\r\n?/.exec(original) ?? [];
  const text = original.replace(/\r\n?/g, '\n');
  // A member's earlier text may not fit a list that has been laid out anew since.
  const edited = rewritten(text, party, true) ?? rewritten(text, party, false);
  if (edited !== undefined) return edited.replaceAll('\n', lineEnd);
  return refuse([], 'Nothing was changed, since the file would no longer read well. Write out any aliases (*) in it.');
}

function removedBy(entry: unknown): Map<string, Written | undefined> {
  const changes = [peek(entry, 'changes') ?? []].flat() as MemberChange[];
  const removals = changes.filter((change) => peek(change, 'place') !== undefined);
  return new Map(removals.map(({ before, written }) => [signature(before), written as Written | undefined]));
}

function rewritten(original: string, { rules, fallers, log }: Party, usesWritten: boolean): string | undefined {
  const isJson = /^\s*(\[\s*)?\{\s*"/.test(original);
  const latest = log?.at(-1);
  const leaving = removedBy(latest);
  let text = original;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const parsed = collectIssues([], () => parseYaml(checkedText(text), new LineCounter()));
    if (!parsed) break;
    const { document, data } = parsed;
    const changes = latest?.changes.map((change) =>
      withValues({ ...change }, { written: leaving.get(signature(change.before)) }),
    );
    const entries = latest && leaving.size > 0 ? [...(log ?? []).slice(0, -1), { ...latest, changes }] : log;
    const wanted = withValues(isGroup(data) ? data : {}, { rules, fallers, log: entries });
    if (signature(data) === signature(wanted)) return text;
    const returning = removedBy(usesWritten ? [peek(data, 'log')].flat().at(-1) : undefined);
    text = spliced({ text, isJson, leaving, returning }, document.contents, data, wanted);
  }
  return undefined;
}
