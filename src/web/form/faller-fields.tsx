import type { JSX } from 'preact';
import type { Input } from '../../index.ts';
import type { Facts } from '../state/facts.ts';
import { rules } from '../state/rules.ts';
import { type Binding, FALLER_DETAILS, inputsToShow } from './binding.ts';
import { Controls, HiddenFields } from './fields.tsx';
import { OwnName } from './pickers.tsx';

const BY_TYPE = 'Defences by type';

/** A number that is in no section is on the character's sheet, and shows at once. Any other key is a feature. */
const SECTIONS: Readonly<Record<string, readonly string[]>> = {
  'Other bonuses': ['fortitude', 'concentration', 'fly'],
  Help: ['allies', 'spell', 'rope'],
  'This fall': ['height', 'landsOn', 'count', 'handsFull', 'advantage', 'disadvantage'],
  Choices: ['catchWith', 'aimWith'],
  Features: ['monkLevel'],
  Defences: ['resistant', 'vulnerable', 'immune', 'floats', 'resistance', 'weakness', 'shorterBy'],
  [BY_TYPE]: ['resistantTo', 'vulnerableTo', 'immuneTo', 'resistanceTo', 'weaknessTo'],
  State: ['tempHp', 'nonlethalTaken', 'helpless', 'dying', 'wounded', 'failedDeathSaves', 'dead'],
};

const SPELL_CHOICES = ['cast', 'castAfter'];

function sectionOf({ key, kind, isChoice }: Input): string | undefined {
  const listedIn = Object.keys(SECTIONS).find((title) => SECTIONS[title]?.includes(key));
  if (listedIn) return listedIn;
  if (isChoice) return 'Choices';
  return kind === 'number' ? undefined : 'Features';
}

/** All of a faller's keys but its name and hit points. */
export function FallerFields({ binding }: { binding: Binding }): JSX.Element {
  const { name, spell } = binding.value as Facts;
  const used = rules.value.inputs.faller.filter(({ key }) => spell || !SPELL_CHOICES.includes(key));
  const inputs = inputsToShow(FALLER_DETAILS, used, binding.value);
  const under = (title?: string) => ({ inputs: inputs.filter((input) => sectionOf(input) === title), binding });
  return (
    <OwnName.Provider value={name}>
      <Controls {...under()} />
      <div class="disclosures">
        {Object.keys(SECTIONS).map((title) => (
          <HiddenFields key={title} title={title} {...under(title)} explained={title === BY_TYPE} />
        ))}
      </div>
    </OwnName.Provider>
  );
}
