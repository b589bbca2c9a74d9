import { cleanText } from '../input/values.ts';
import { hitPointsText, stateTexts } from '../party/health.ts';
import type { Party } from '../party/party.ts';
import { partyCreatures } from '../party/roster.ts';
import { itemsBlock, type Report } from './blocks.ts';

const ENTRIES_SHOWN = 5;

/** Who has how many hit points, and the latest entries of the log. */
export function partyReport(party: Party): Report {
  const rows = partyCreatures(party).map(({ name, health }) => [
    name || '(no name)',
    hitPointsText(health),
    stateTexts(health).join(', '),
  ]);
  const columns = ['Name', 'Hit points', rows.some(([, , state]) => state) ? 'State' : undefined].filter(
    (title) => title !== undefined,
  );
  const entries = (party.log ?? [])
    .slice(-ENTRIES_SHOWN)
    .map(({ kind, text }) => ({ tag: kind, text: cleanText(text) }));
  return [
    ...(party.name ? [{ kind: 'title', text: party.name } as const] : []),
    rows.length > 0
      ? { kind: 'grid', columns, rows: rows.map((row) => row.slice(0, columns.length)), wordColumns: columns.length }
      : { kind: 'plain', lines: ['The party has nobody in it.'] },
    ...itemsBlock(entries, 'The latest entries; undo takes back the last one'),
  ];
}
