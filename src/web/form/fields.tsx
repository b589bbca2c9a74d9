import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DAMAGE_TYPES, type Input, LIMITS, parseScene } from '../../index.ts';
import { Button } from '../parts/button.tsx';
import { Disclosure } from '../parts/sections.tsx';
import { ALL_INPUTS, type Facts, withValue } from '../state/facts.ts';
import { attempt } from '../work/attempt.ts';
import { type Binding, bindingAt, bindingOf, stated } from './binding.ts';
import { ChoiceControl, type ControlProps, FlagControl, MaterialControl } from './controls.tsx';
import { CreaturePicker, FeaturePicker, HandholdPicker, PassPicker } from './pickers.tsx';
import { TextControl } from './text-control.tsx';

interface ControlsProps {
  readonly inputs?: readonly Input[] | undefined;
  readonly binding: Binding;
  /** The key or kind of what holds them, such as "allies" or "ledge". */
  readonly group?: string;
  readonly explained?: boolean;
}

type Control = (props: ControlProps) => JSX.Element | null;

const BY_KIND: Partial<Record<Input['kind'], Control>> = {
  choice: ChoiceControl,
  material: MaterialControl,
  flag: FlagControl,
  group: GroupControl,
  list: ListControl,
  named: NamedControl,
};

/** Keys whose values are easier to pick than to type. */
const BY_KEY: Readonly<Record<string, Control>> = {
  'allies.name': CreaturePicker,
  'landsOn.name': CreaturePicker,
  by: CreaturePicker,
  pass: PassPicker,
  extra: ExtraControl,
  features: FeaturePicker,
  handholds: HandholdPicker,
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

const LABELS_IN_A_HINT = 4;

/** A control for each input. A key that a ruleset adds gets one by its kind. */
export function Controls({ inputs = [], binding, group, explained }: ControlsProps): JSX.Element {
  return (
    <div class="fields">
      {inputs.map((input) => {
        const Control = BY_KIND[input.kind] ?? BY_KEY[`${group}.${input.key}`] ?? BY_KEY[input.key] ?? TextControl;
        return <Control key={input.key} input={input} binding={bindingAt(binding, input.key)} explained={explained} />;
      })}
    </div>
  );
}

/** Fields behind a title, beside which stand the values that are set, or else some that could be. */
export function HiddenFields({ title, ...props }: ControlsProps & { title: string }): JSX.Element | null {
  const { inputs = [], binding } = props;
  if (inputs.length === 0) return null;
  const examples = inputs.slice(0, LABELS_IN_A_HINT).map(({ label }) => label.toLowerCase());
  const values = stated(inputs, binding.value);
  return (
    <Disclosure title={title} inside={values || examples.join(', ')} isSet={values !== ''}>
      {() => <Controls {...props} />}
    </Disclosure>
  );
}

/** The fields of one ally, spell, ledge or the like, and the button that removes it. */
export function GroupFields({
  title,
  inputs = [],
  binding,
  group = '',
}: ControlsProps & { title: string }): JSX.Element {
  const isFirst = ({ key }: Input): boolean => FIRST_KEYS[group]?.includes(key) ?? true;
  return (
    <div class="group-fields">
      <Controls inputs={inputs.filter(isFirst)} binding={binding} group={group} />
      <HiddenFields title="More" inputs={inputs.filter((input) => !isFirst(input))} binding={binding} />
      <Button look="quiet" icon="remove" about={title} onPress={() => binding.change([], undefined)}>
        Remove
      </Button>
    </div>
  );
}

/** With no value yet, it is the button that gives it one. */
function GroupControl({ input, binding }: ControlProps): JSX.Element {
  const { key, label, help, inputs = [] } = input;
  if (binding.value === undefined) {
    const start = inputs.flatMap((each) => (each.required ? [[each.key, each.default ?? each.options?.[0]]] : []));
    return (
      <Button icon="add" title={help} onPress={() => binding.change([], Object.fromEntries(start))}>
        {label}
      </Button>
    );
  }
  return (
    <fieldset class="group wide">
      <legend>{label}</legend>
      <GroupFields title={label} inputs={inputs} binding={binding} group={key} />
    </fieldset>
  );
}

function ListControl({ input, binding }: ControlProps): JSX.Element {
  const { length } = (binding.value ?? []) as Facts[];
  const noun = input.key === 'allies' ? 'Ally' : input.label;
  const items = Array.from({ length: Math.min(length + 1, LIMITS.allies) }, (_, index) => {
    const label = index < length ? `${noun} ${index + 1}` : noun;
    return <GroupControl key={index} input={{ ...input, label }} binding={bindingAt(binding, index)} />;
  });
  return <>{items}</>;
}

/** Extra damage as a list of parts, in whichever form it was given. */
function ExtraControl({ input, binding }: ControlProps): JSX.Element {
  const { value = [] } = binding;
  const read = typeof value === 'string' ? attempt(() => parseScene({ height: 1, extra: value })).result : undefined;
  const parts = [read?.extra ?? value].flat().map((part) => (typeof part === 'object' ? part : { damage: part }));
  const change: Binding['change'] = (keys, next) => {
    const changed = withValue(parts, keys, next);
    binding.change([], changed.length > 0 ? changed : undefined);
  };
  return <ListControl input={{ ...input, inputs: EXTRA_PART }} binding={{ ...binding, value: parts, change }} />;
}

function NamedControl({ input, binding }: ControlProps): JSX.Element {
  const newName = bindingOf(useSignal<unknown>(undefined));
  const names = Object.keys(binding.value ?? {});
  const add = (): void => {
    const name = String(newName.value ?? '').trim();
    if (name && !names.includes(name) && names.length < LIMITS.terrains) binding.change([name], {});
    newName.change([], undefined);
  };
  const groupFor = (name: string): JSX.Element => (
    <GroupControl
      key={name}
      input={{ ...input, label: `${input.label}: ${name}` }}
      binding={bindingAt(binding, name)}
    />
  );
  return (
    <>
      {names.map(groupFor)}
      <form class="inline wide" onSubmit={add}>
        <TextControl input={{ ...input, kind: 'text' }} binding={newName} />
        <Button icon="add" about={input.label} submits>
          Add
        </Button>
      </form>
    </>
  );
}
