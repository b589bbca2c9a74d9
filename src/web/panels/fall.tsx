import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import { parseLength } from '../../input/length.ts';
import { metresOf } from '../../report/index.ts';
import { feet } from '../../text/words.ts';
import { asMetres, partOf, stated, worldBinding } from '../form/binding.ts';
import { type ControlProps, MaterialControl, Segments } from '../form/controls.tsx';
import { TextControl } from '../form/text-control.tsx';
import { Button } from '../parts/button.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Disclosure, Panel } from '../parts/sections.tsx';
import { ALL_INPUTS } from '../state/draft.ts';
import { changeWorld, metres, world } from '../state/world.ts';
import { WhoFalls } from './who.tsx';

const More = lazy(async () => (await import('../rest.tsx')).More);
const Rulings = lazy(async () => (await import('../rest.tsx')).Rulings);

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
    binding: partOf(binding, key),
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
          {() => <Rulings binding={binding} />}
        </Disclosure>
      </div>
    </Panel>
  );
}
