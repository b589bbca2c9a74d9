import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { useId } from 'preact/hooks';
import type { Input } from '../../index.ts';
import { type MenuItem, optionFor } from '../parts/button.tsx';
import { rules } from '../state/rules.ts';
import { inPageUnits } from '../state/world.ts';
import { asLabel, type Binding, wordsFor } from './binding.ts';

export interface ControlProps {
  readonly input: Input;
  readonly binding: Binding;
  /** Shows the help under the control, and not only as a tooltip, and marks the default among the choices. */
  readonly explained?: boolean | undefined;
}

interface ControlAttributes {
  readonly id: string;
  readonly title: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

const CLASS_NAMES = { firm: 'Firm', stone: 'Hard', soft: 'Soft', water: 'Liquid' };

/** A control with its label, and under it its fault or its help. */
export function Labelled(
  props: ControlProps & { children(attributes: ControlAttributes): ComponentChildren },
): JSX.Element {
  const { input, binding, explained, children } = props;
  const id = useId();
  const fault = binding.issues[0]?.message;
  const note = fault ?? (explained ? input.help : undefined);
  return (
    <div class={`field field-${input.key} ${explained ? 'wide' : ''}`}>
      <label for={id}>{wordsFor(input.key, input.label)}</label>
      {children({ id, title: input.help, 'aria-invalid': !!fault, 'aria-describedby': note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} class={fault ? 'fault' : 'hint'}>
          {inPageUnits(note)}
        </p>
      )}
    </div>
  );
}

/** It lists its `children` if they group the choices, and keeps a value that is none of them. */
function Select(props: ControlProps & { choices: readonly MenuItem[]; children?: ComponentChildren }): JSX.Element {
  const { input, binding, choices, children = choices.map(optionFor) } = props;
  const usual = input.required ? '' : String(input.default ?? '');
  const chosen = String(binding.value ?? usual);
  const pick = (value: string): void => binding.change([], value === usual ? undefined : value);
  return (
    <Labelled {...props}>
      {(attributes) => (
        <select {...attributes} value={chosen} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {usual === '' && !input.required && optionFor(['', 'Not given'])}
          {children}
          {chosen !== '' && !choices.some(([value]) => value === chosen) && optionFor([chosen, chosen])}
        </select>
      )}
    </Labelled>
  );
}

export function ChoiceControl(props: ControlProps): JSX.Element {
  const { options = [], words, default: usual } = props.input;
  const mark = (name: string): string => (props.explained && name === usual ? ' (default)' : '');
  return <Select {...props} choices={options.map((name) => [name, wordsFor(name, words?.[name]) + mark(name)])} />;
}

export function MaterialControl(props: ControlProps): JSX.Element {
  const { materials } = rules.value;
  const choices = Object.keys(materials).map((name): MenuItem => [name, asLabel(name)]);
  return (
    <Select {...props} choices={choices}>
      {Object.entries(CLASS_NAMES).map(([kind, label]) => (
        <optgroup key={kind} label={label}>
          {choices.filter(([name]) => materials[name] === kind).map(optionFor)}
        </optgroup>
      ))}
    </Select>
  );
}

export function FlagControl(props: ControlProps): JSX.Element {
  const { input, binding } = props;
  // With no default, "not given" is a third answer.
  if (input.default === undefined) return <Select {...props} choices={Object.entries({ true: 'Yes', false: 'No' })} />;
  const set = (isOn: boolean): void => binding.change([], isOn === input.default ? undefined : isOn);
  return (
    <Tick title={input.help} isOn={Boolean(binding.value ?? input.default)} onSet={set}>
      {input.label}
    </Tick>
  );
}

export function Tick(
  props: RenderableProps<{ title?: string; isOn: boolean; onSet(isOn: boolean): void }>,
): JSX.Element {
  return (
    <label class="tick" title={props.title}>
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onSet(currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

export function Segments({ input, binding, labels }: ControlProps & { labels: readonly string[] }): JSX.Element {
  const name = useId();
  return (
    <div class="toggles segments wide" role="radiogroup" aria-label={input.label}>
      {input.options?.map((option, index) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === (binding.value ?? input.default)}
            onChange={() => binding.change([], option === input.default ? undefined : option)}
          />
          <span>{labels[index]}</span>
        </label>
      ))}
    </div>
  );
}
