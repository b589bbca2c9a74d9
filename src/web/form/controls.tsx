import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Input } from '../../index.ts';
import { inMetres } from '../../report/index.ts';
import { rules } from '../state/rules.ts';
import { metres } from '../state/world.ts';
import { type Binding, inWords, wordsFor } from './binding.ts';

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
          {inMetres(note, metres.value)}
        </p>
      )}
    </div>
  );
}

function Select(props: ControlProps & { names: readonly string[]; children: ComponentChildren }): JSX.Element {
  const { input, binding, names, children } = props;
  const usual = input.required ? '' : String(input.default ?? '');
  const chosen = String(binding.value ?? usual);
  return (
    <Labelled {...props}>
      {(attributes) => (
        <select
          {...attributes}
          value={chosen}
          onChange={({ currentTarget: { value } }) => binding.change([], value === usual ? undefined : value)}
        >
          {usual === '' && !input.required && <option value="">Not given</option>}
          {children}
          {chosen !== '' && !names.includes(chosen) && <option value={chosen}>{chosen}</option>}
        </select>
      )}
    </Labelled>
  );
}

export function ChoiceControl(props: ControlProps): JSX.Element {
  const { input, explained } = props;
  const names = input.options ?? [];
  return (
    <Select {...props} names={names}>
      {names.map((name) => (
        <option key={name} value={name}>
          {wordsFor(name, input.words?.[name])}
          {explained && name === input.default && ' (default)'}
        </option>
      ))}
    </Select>
  );
}

export function MaterialControl(props: ControlProps): JSX.Element {
  const { materials } = rules.value;
  const names = Object.keys(materials);
  return (
    <Select {...props} names={names}>
      {Object.entries(CLASS_NAMES).map(([kind, label]) => (
        <optgroup key={kind} label={label}>
          {names
            .filter((name) => materials[name] === kind)
            .map((name) => (
              <option key={name} value={name}>
                {inWords(name)}
              </option>
            ))}
        </optgroup>
      ))}
    </Select>
  );
}

export function FlagControl(props: ControlProps): JSX.Element {
  const { input, binding } = props;
  // With no default, "not given" is a third answer.
  if (input.default === undefined) {
    return (
      <Select {...props} names={['true', 'false']}>
        <option value="true">Yes</option>
        <option value="false">No</option>
      </Select>
    );
  }
  return (
    <label class="tick" title={input.help}>
      <input
        type="checkbox"
        checked={Boolean(binding.value ?? input.default)}
        onChange={({ currentTarget: { checked } }) =>
          binding.change([], checked === input.default ? undefined : checked)
        }
      />
      {input.label}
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
