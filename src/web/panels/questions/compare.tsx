import type { JSX } from 'preact';
import type { Comparison, Variant } from '../../../index.ts';
import { factItems, type Tagged } from '../../../report/blocks.ts';
import { comparedFacts, comparisonGrid, variantItems } from '../../../report/comparison.ts';
import { listed } from '../../../text/words.ts';
import { inWords } from '../../form/binding.ts';
import { TaggedList } from '../../parts/blocks.tsx';
import { GridTable } from '../../parts/grid-table.tsx';
import { comparison, games } from '../../state/later-questions.ts';
import { Awaited } from './awaited.tsx';

export function CompareTab(): JSX.Element {
  return <Awaited job={comparison}>{sideBySide}</Awaited>;
}

function sideBySide(result: Comparison): JSX.Element {
  return (
    <>
      <GridTable grid={comparisonGrid(result, 0)} caption="This fall under each ruleset" />
      <TaggedList items={factItems([{ name: '', facts: comparedFacts(result, 0) }])} />
      {notesByGames(result.variants).map(([heading, items]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <TaggedList items={items} />
        </div>
      ))}
    </>
  );
}

/** Games whose notes are the same share a heading. */
function notesByGames(variants: readonly Variant[]): [heading: string, items: Tagged[]][] {
  const groups = new Map<string, { labels: string[]; items: Tagged[] }>();
  for (const variant of variants) {
    const items = [...rulingItems(variant), ...variantItems(variant)];
    const key = JSON.stringify(items);
    if (items.length > 0) groups.set(key, { items, labels: [...(groups.get(key)?.labels ?? []), variant.label] });
  }
  return [...groups.values()].map(({ labels, items }) => [listed(labels), items]);
}

function rulingItems({ rules }: Variant): Tagged[] {
  const { rulings } = games.peek().find(({ name }) => name === rules) ?? {};
  return Object.entries(rulings ?? {}).map(([key, value]) => ({
    tag: 'ruling',
    text: `${inWords(key)}: ${inWords(String(value)).toLowerCase()}.`,
  }));
}
