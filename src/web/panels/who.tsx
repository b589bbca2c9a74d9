import type { JSX } from 'preact';
import { creatures, rows } from '../state/fallers.ts';
import { setFalling } from '../state/world.ts';

interface TickProps {
  readonly name: string;
  readonly ids: readonly string[];
  readonly hp?: number | undefined;
}

/** A tick for each creature, and one for all the heroes. */
export function WhoFalls(): JSX.Element | null {
  const all = creatures.value;
  const heroes = all.filter(({ isMonster, isStranger }) => !isMonster && !isStranger).map(({ id }) => id);
  if (all.length < 2 && !all[0]?.name) return null;
  return (
    <fieldset class="toggles who" aria-label="Who falls">
      {heroes.length > 1 && <Tick name="Party" ids={heroes} />}
      {all.map(({ id, name, health }) => (
        <Tick key={id} name={name || 'Unnamed'} ids={[id]} hp={health?.hp} />
      ))}
    </fieldset>
  );
}

function Tick({ name, ids, hp }: TickProps): JSX.Element {
  const falls = ids.every((id) => rows.value.some((row) => row.id === id));
  return (
    <label>
      <input type="checkbox" aria-label={`${name} falls`} checked={falls} onChange={() => setFalling(ids, !falls)} />
      <span>
        {name} {hp !== undefined && <small>{hp} hp</small>}
      </span>
    </label>
  );
}
