import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import { type Binding, inputsToShow, partOf, stated } from '../form/binding.ts';
import { type ControlProps, MaterialControl, Segments } from '../form/controls.tsx';
import { HiddenFields } from '../form/fields.tsx';
import { TextControl } from '../form/text-control.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Disclosure, Panel } from '../parts/sections.tsx';
import { issues } from '../state/answer.ts';
import { ALL_INPUTS } from '../state/draft.ts';
import { rules } from '../state/rules.ts';
import { changeWorld, world } from '../state/world.ts';
import { WhoFalls } from './who.tsx';

const Rulings = lazy(async () => (await import('./rulings.tsx')).Rulings);

const ESSENTIALS = ['height', 'onto', 'intent'];

export function worldBinding(): Binding {
  return { value: world.value, change: changeWorld, issues: issues.value };
}

export function FallPanel(): JSX.Element {
  const binding = worldBinding();
  const control = (key: string): ControlProps => ({
    input: ALL_INPUTS.scene.find((input) => input.key === key) as Input,
    binding: partOf(binding, key),
  });
  const more = inputsToShow(ALL_INPUTS.scene, rules.value.inputs.scene, binding.value).filter(
    ({ key }) => !ESSENTIALS.includes(key),
  );
  return (
    <Panel name="fall" title="The fall" isTitleUnseen>
      <div class="fields essentials">
        <TextControl {...control('height')} />
        <MaterialControl {...control('onto')} />
        <Segments {...control('intent')} labels={['Fell', 'Jumped', 'Dived']} />
      </div>
      <WhoFalls />
      <div class="disclosures side-by-side">
        <HiddenFields title="More" inputs={more} binding={binding} />
        <Disclosure title="Rulings" inside={stated(rules.value.rulings, world.value.rulings)} isSet>
          {() => <Rulings binding={binding} />}
        </Disclosure>
      </div>
    </Panel>
  );
}
