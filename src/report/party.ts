import { cleanText } from '../input/values.ts';
import { conditionOf, type RulesInForce } from '../party/damage.ts';
import { hitPointsText, stateTexts } from '../party/health.ts';
import type { Party } from '../party/party.ts';
import { type PartyCreature, Roster } from '../party/roster.ts';
import { itemsBlock, type Report } from './blocks.ts';
import { type Column, gridOf } from './columns.ts';

const ENTRIES_SHOWN = 5;

/** Who has how many hit points, who is down, and the latest entries of the log. */
export function partyReport(party: Party, { rules = party.rules, rulings = party.rulings }: RulesInForce = {}): Report {
  const { creatures, counters } = new Roster(party, rules);
  const stateOf = (creature: PartyCreature): string =>
    stateTexts({ ...creature.health, condition: conditionOf(creature, { rules, rulings }) }, counters).join(', ');
  const rows = creatures.map((creature) => ({ ...creature, state: stateOf(creature) }));
  const columns: Column<(typeof rows)[number]>[] = [
    { title: 'Name', cell: ({ name }) => name || '(no name)' },
    { title: 'Hit points', cell: ({ health }) => hitPointsText(health) },
  ];
  if (rows.some(({ state }) => state)) columns.push({ title: 'State', cell: ({ state }) => state });
  const entries = (party.log ?? []).slice(-ENTRIES_SHOWN).map(({ kind, text, said }) => ({
    tag: kind,
    text: cleanText(said && kind === 'fall' ? `"${said}": ${text}` : text),
  }));
  return [
    ...(party.name ? [{ kind: 'title', text: party.name } as const] : []),
    rows.length > 0
      ? { kind: 'grid', ...gridOf(rows, columns) }
      : { kind: 'plain', lines: ['The party has nobody in it.'] },
    ...itemsBlock(entries, 'The latest entries; undo takes back the last one'),
  ];
}
