import type { CSSProperties, JSX } from 'preact';
import type { ConditionChances } from '../../index.ts';
import { percent } from '../../report/figures.ts';
import { asLabel } from '../form/binding.ts';

const WORST_SHADE = 6;

/** Unhurt and hurt have a shade each. The other conditions spread over the rest, up to the darkest. */
export function colourOf(rank: number, count: number): string {
  const shade = rank < 2 ? rank : WORST_SHADE - Math.round(((count - 1 - rank) * 4) / Math.max(count - 3, 2));
  return `var(--risk-${shade})`;
}

function shares(conditions: ConditionChances): { name: string; chance: number; style: CSSProperties }[] {
  return Object.entries(conditions).map(([name, chance], rank, { length }) => ({
    name,
    chance,
    style: { width: `${chance * 100}%`, background: colourOf(rank, length) },
  }));
}

export function ConditionBars({ title, conditions }: { title: string; conditions: ConditionChances }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul class="condition-bars">
        {shares(conditions).map(({ name, chance, style }) => (
          <li key={name}>
            <span>{asLabel(name)}</span> <span class="number">{percent(chance)}</span>
            <span class="strip">
              <span style={style} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Only a picture: the words stand beside it. */
export function ConditionStrip({ conditions }: { conditions: ConditionChances }): JSX.Element {
  return (
    <div class="strip">
      {shares(conditions).map(({ name, style }) => (
        <span key={name} style={style} />
      ))}
    </div>
  );
}
