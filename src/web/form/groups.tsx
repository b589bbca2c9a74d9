import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAMAGE_TYPES, type Input, LIMITS, parseScene } from '../../index.ts';
import { collectIssues } from '../../input/errors.ts';
import { Button } from '../parts/button.tsx';
import { ALL_INPUTS, type Draft, withValue } from '../state/draft.ts';
import { type Binding, partOf } from './binding.ts';
import type { ControlProps } from './controls.tsx';
import { type Control, Fields, HiddenFields } from './fields.tsx';
import { CreaturePicker, FeaturePicker, HandholdPicker, PassPicker } from './pickers.tsx';
import { TextControl } from './text-control.tsx';

interface GroupProps {
  readonly title: string;
  readonly inputs: readonly Input[] | undefined;
  readonly binding: Binding;
  /** Its key or kind, such as "allies" or "ledge". */
  readonly group: string;
}

const CONTROLS_BY_KIND: Partial<Record<Input['kind'], Control>> = {
  group: GroupControl,
  list: ListControl,
  named: NamedControl,
};

/** Keys whose values are easier to pick than to type. */
const PICKERS: Readonly<Record<string, Control>> = {
  'allies.name': CreaturePicker,
  'landsOn.name': CreaturePicker,
  'spell.by': CreaturePicker,
  'check.by': CreaturePicker,
  'check.pass': PassPicker,
  'scene.extra': ExtraControl,
  'ledge.extra': ExtraControl,
  'faller.features': FeaturePicker,
  'landsOn.features': FeaturePicker,
  'faller.handholds': HandholdPicker,
};

/** The keys of a large group that show at once. The rest are under "More". */
const FIRST_KEYS: Readonly<Record<string, readonly string[]>> = {
  allies: ['name'],
  landsOn: ['name'],
  spell: ['effect', 'by'],
  check: ['skill', 'dc', 'pass', 'after', 'fail'],
  ledge: ['after', 'name', 'onto', 'stops'],
};

const SAVE: Partial<Record<string, Partial<Input>>> = {
  skill: { required: true, default: 'reflex' },
  dc: { required: true, default: 15 },
  pass: { required: true, kind: 'choice', options: ['half', 'unhurt'] },
  fail: {},
};

const EXTRA_PART: Input[] = [
  { key: 'damage', kind: 'other', label: 'Damage', help: 'Dice or a number.', required: true, default: '2d10' },
  { key: 'type', kind: 'choice', label: 'Type', help: 'Defences against it count.', options: DAMAGE_TYPES },
  {
    key: 'check',
    kind: 'group',
    label: 'Save',
    help: 'A check against this part alone.',
    inputs: ALL_INPUTS.check.flatMap((input) => (SAVE[input.key] ? { ...input, ...SAVE[input.key] } : [])),
  },
];

export function controlsIn(group: string): (input: Input) => Control | undefined {
  return ({ key, kind }) => (kind === 'choice' ? undefined : (PICKERS[`${group}.${key}`] ?? CONTROLS_BY_KIND[kind]));
}

/** The fields of one ally, spell, ledge or the like, and the button that removes it. */
export function GroupFields({ title, inputs = [], binding, group }: GroupProps): JSX.Element {
  const controlFor = controlsIn(group);
  const isFirst = ({ key }: Input): boolean => FIRST_KEYS[group]?.includes(key) ?? true;
  return (
    <div class="group-fields">
      <Fields inputs={inputs.filter(isFirst)} binding={binding} controlFor={controlFor} />
      <HiddenFields
        title="More"
        inputs={inputs.filter((input) => !isFirst(input))}
        binding={binding}
        controlFor={controlFor}
      />
      <Button look="quiet" icon="remove" about={title} onPress={() => binding.change([], undefined)}>
        Remove
      </Button>
    </div>
  );
}

function Group({ title, input, binding }: ControlProps & { title: string }): JSX.Element {
  return (
    <fieldset class="group wide">
      <legend>{title}</legend>
      <GroupFields title={title} inputs={input.inputs} binding={binding} group={input.key} />
    </fieldset>
  );
}

function Add({ input, onPress }: { input: Input; onPress(blank: Draft): void }): JSX.Element {
  const required = input.inputs?.filter((inner) => inner.required) ?? [];
  const blank = Object.fromEntries(required.map((inner) => [inner.key, inner.default ?? inner.options?.[0]]));
  return (
    <Button icon="add" title={input.help} onPress={() => onPress(blank)}>
      {input.label}
    </Button>
  );
}

function GroupControl({ input, binding }: ControlProps): JSX.Element {
  if (binding.value === undefined) return <Add input={input} onPress={(blank) => binding.change([], blank)} />;
  return <Group title={input.label} input={input} binding={binding} />;
}

function ListControl({ input, binding }: ControlProps): JSX.Element {
  const items = (binding.value ?? []) as Draft[];
  const label = input.key === 'allies' ? 'Ally' : input.label;
  return (
    <>
      {items.map((_, index) => (
        <Group key={index} title={`${label} ${index + 1}`} input={input} binding={partOf(binding, index)} />
      ))}
      {items.length < LIMITS.allies && (
        <Add input={{ ...input, label }} onPress={(blank) => binding.change([items.length], blank)} />
      )}
    </>
  );
}

/** Extra damage as a list of parts, in whichever form it was given. */
function ExtraControl({ input, binding }: ControlProps): JSX.Element {
  const { value = [] } = binding;
  const read = typeof value === 'string' ? collectIssues([], () => parseScene({ height: 1, extra: value })) : undefined;
  const parts = [read?.extra ?? value].flat().map((part) => (typeof part === 'object' ? part : { damage: part }));
  const change: Binding['change'] = (keys, next) => {
    const changed = withValue(parts, keys, next);
    binding.change([], changed.length > 0 ? changed : undefined);
  };
  return <ListControl input={{ ...input, inputs: EXTRA_PART }} binding={{ ...binding, value: parts, change }} />;
}

function NamedControl({ input, binding }: ControlProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const names = Object.keys(binding.value ?? {});
  const add = (event: Event): void => {
    event.preventDefault();
    const name = typed.trim();
    if (name && !names.includes(name) && names.length < LIMITS.terrains) binding.change([name], {});
    setTyped('');
  };
  return (
    <>
      {names.map((name) => (
        <Group key={name} title={`${input.label}: ${name}`} input={input} binding={partOf(binding, name)} />
      ))}
      <form class="inline wide" onSubmit={add}>
        <TextControl
          input={{ ...input, kind: 'text' }}
          binding={{ value: typed, issues: [], change: (_, text = '') => setTyped(String(text)) }}
        />
        <Button icon="add" about={input.label} submits>
          Add
        </Button>
      </form>
    </>
  );
}
