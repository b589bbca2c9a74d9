import type { JSX } from 'preact';
import type { Issue } from '../../../index.ts';
import { labelled } from '../../../report/blocks.ts';
import { capitalized } from '../../../text/words.ts';
import { asLabel } from '../../form/binding.ts';
import { Button } from '../../parts/button.tsx';
import type { Shown } from '../../state/answer.ts';
import { ALL_INPUTS, type Facts } from '../../state/facts.ts';
import { rows } from '../../state/fallers.ts';
import { inPageUnits, setFalling } from '../../state/world.ts';

const INPUTS = [ALL_INPUTS.scene, ALL_INPUTS.faller, ALL_INPUTS.check, ...Object.values(ALL_INPUTS.things)].flat();
const ITEMS: Readonly<Record<string, string>> = { fallers: 'faller', allies: 'ally', checks: 'check' };

/** Where a fault is, in the words of the form, such as "Mira, Hit points". */
function placeOf({ keys }: Issue, scene: Facts): string {
  let value: unknown = scene;
  const words = keys.flatMap((key, depth) => {
    value = (value as Facts | undefined)?.[key];
    if (typeof keys[depth + 1] === 'number') return [];
    if (typeof key === 'string') return INPUTS.find((input) => input.key === key)?.label ?? asLabel(key);
    const { name, kind = ITEMS[keys[depth - 1] as string] } = (value ?? {}) as Facts;
    return capitalized(String(name ?? `${kind ?? 'number'} ${key + 1}`));
  });
  return words.join(', ');
}

export function Faults({ issues = [], scene }: Shown): JSX.Element {
  const falling = rows.value;
  const isAtFault = (index: number): boolean => issues.some(({ keys }) => keys[0] === 'fallers' && keys[1] === index);
  const blocking = falling.filter(({ health }, index) => health?.dead || (falling.length > 1 && isAtFault(index)));
  return (
    <div class="verdict" role="status">
      {issues.map((issue, index) => (
        <p key={index} class="fault">
          {labelled(placeOf(issue, scene), inPageUnits(issue.message))}
        </p>
      ))}
      {blocking.map(({ id, name }) => (
        <Button key={id} onPress={() => setFalling(id, false)}>
          Leave out {name || 'that faller'}
        </Button>
      ))}
    </div>
  );
}
