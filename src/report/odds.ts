import type { FallerOdds, OddsResult } from '../engine/results.ts';
import { capitalized } from '../text/words.ts';
import { type Block, closingBlock, labelled, nameOf, type Report } from './blocks.ts';
import { chancesOf, dangersOf, hasNonlethal, percent, span, spread } from './figures.ts';
import { binsOf } from './histogram.ts';

const MAX_BARS = 16;
const MAX_BARS_IN_A_PARTY = 8;

/** The damage in a sentence or three. */
export function damageSentences({
  notation,
  hasDice,
  hasChecks,
  total,
  lethal,
  harmless,
  landedOn,
}: FallerOdds): string[] {
  const dice = hasDice ? ` Dice: ${notation}${hasChecks ? ' at worst' : ''}.` : '';
  const sentences = [total.max === 0 ? 'No damage.' : `Damage: ${spread(total)}.${dice}`];
  if (hasNonlethal({ lethal, total }))
    sentences.push(lethal.max === 0 ? 'None of it is lethal.' : `Lethal part: ${spread(lethal)}.`);
  if (harmless > 0 && harmless < 1) sentences.push(`Chance of no damage: ${percent(harmless)}.`);
  if (landedOn) {
    const { name, damage, conditions = {} } = landedOn;
    const severe = dangersOf(conditions);
    sentences.push(
      `${capitalized(name)} takes: ${spread(damage)}${severe.length > 0 ? ` (${chancesOf(conditions, severe)})` : ''}.`,
    );
  }
  return sentences;
}

export function oddsReport({ rules, fallers, notices }: OddsResult): Report {
  const blocks = fallers.flatMap((faller, index): Block[] => {
    const [first = '', ...others] = damageSentences(faller);
    const lines = [labelled(nameOf(faller, index, fallers), first), ...others];
    const { conditions = {} } = faller;
    const bins = binsOf(faller.total, fallers.length > 1 ? MAX_BARS_IN_A_PARTY : MAX_BARS);
    const charts = [
      { heading: 'Damage', bars: bins.map((bin) => ({ label: span(bin), chance: bin.chance })) },
      { heading: 'Condition', bars: Object.entries(conditions).map(([label, chance]) => ({ label, chance })) },
    ];
    return [
      { kind: 'lead', lines: [...lines, ...(faller.timing.length > 0 ? [faller.timing.join(' ')] : [])] },
      ...charts.filter(({ bars }) => bars.length > 1).map((chart) => ({ kind: 'bars' as const, ...chart })),
    ];
  });
  return [{ kind: 'title', text: rules }, ...blocks, ...closingBlock(fallers, notices)];
}
