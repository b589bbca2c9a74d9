import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import { parseLength } from '../../input/length.ts';
import { metresOf } from '../../report/index.ts';
import { feet } from '../../text/words.ts';
import { asMetres, bindingAt, stated, worldBinding } from '../form/binding.ts';
import { type ControlProps, MaterialControl, Segments } from '../form/controls.tsx';
import { TextControl } from '../form/text-control.tsx';
import { Button } from '../parts/button.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Disclosure, Panel } from '../parts/sections.tsx';
import { ALL_INPUTS } from '../state/facts.ts';
import { creatures, rows } from '../state/fallers.ts';
import { changeWorld, metres, setFalling, world } from '../state/world.ts';

const More = lazy(async () => (await import('../rest.tsx')).More);
const RulingsForm = lazy(async () => (await import('../rest.tsx')).RulingsForm);

const ESSENTIALS = ['height', 'onto', 'intent'];

/** The same height in the other unit, which the whole page then uses. */
function convertHeight(): void {
  const rate = metresOf(world.peek(), true) ?? 'game';
  const height = parseLength(String(world.peek().height), rate);
  if ('feet' in height) changeWorld(['height'], metres.peek() ? feet(height.feet) : asMetres(height.feet, rate));
}

export function FallPanel(): JSX.Element {
  const binding = worldBinding();
  const control = (key: string): ControlProps => ({
    input: ALL_INPUTS.scene.find((input) => input.key === key) as Input,
    binding: bindingAt(binding, key),
  });
  const more = ALL_INPUTS.scene.filter(({ key }) => !ESSENTIALS.includes(key));
  const changed = Object.keys(world.value.rulings ?? {}).length;
  return (
    <Panel name="fall" title="The fall" isTitleUnseen>
      <div class="fields essentials">
        <TextControl {...control('height')} />
        <Button look="quiet" title="Convert the height" onPress={convertHeight}>
          to {metres.value ? 'ft' : 'm'}
        </Button>
        <MaterialControl {...control('onto')} />
        <Segments {...control('intent')} labels={['Fell', 'Jumped', 'Dived']} />
      </div>
      <WhoFalls />
      <div class="disclosures side-by-side">
        <Disclosure title="More" inside={stated(more, binding.value)} isSet>
          {() => <More inputs={more} binding={binding} />}
        </Disclosure>
        <Disclosure title="Rulings" inside={changed > 0 ? `${changed} changed` : ''} isSet>
          {() => <RulingsForm binding={binding} />}
        </Disclosure>
      </div>
    </Panel>
  );
}

/** A tick for each creature, and one for all the heroes. */
function WhoFalls(): JSX.Element | null {
  const all = creatures.value;
  const heroes = all.filter(({ isMonster, isStranger }) => !isMonster && !isStranger).map(({ id }) => id);
  if (all.length < 2 && !all[0]?.name) return null;
  return (
    <fieldset class="toggles who" aria-label="Who falls">
      {heroes.length > 1 && <WhoTick name="Party" ids={heroes} />}
      {all.map(({ id, name, health }) => (
        <WhoTick key={id} name={name || 'Unnamed'} ids={[id]} hp={health?.hp} />
      ))}
    </fieldset>
  );
}

function WhoTick({ name, ids, hp }: { name: string; ids: readonly string[]; hp?: number | undefined }): JSX.Element {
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
