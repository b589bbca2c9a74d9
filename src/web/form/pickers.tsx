import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { findFeature, type Input } from '../../index.ts';
import { placeName } from '../charts/labels.ts';
import type { MenuItem } from '../parts/button.tsx';
import { lastAnswer } from '../state/answer.ts';
import { creatureNames } from '../state/fallers.ts';
import { rules } from '../state/rules.ts';
import { inPageUnits } from '../state/world.ts';
import { fieldText } from './binding.ts';
import { type ControlProps, Labelled, Tick } from './controls.tsx';
import { TextControl } from './text-control.tsx';

/** The name of the faller whose form this is, since nobody is their own helper. */
export const OwnName = createContext<unknown>(undefined);

const PASSES = { stop: 'Stops the fall', half: 'Halves the damage', unhurt: 'Cancels the damage', '': 'Does nothing' };

interface PickerProps extends ControlProps {
  /** The empty value stands for none. */
  readonly choices: readonly MenuItem[];
  /** The last choice, which opens a field for any other value. */
  readonly other: Pick<Input, 'kind' | 'label'> & { readonly choice: string; readonly start?: string };
}

function Picker({ input, binding, choices, other }: PickerProps): JSX.Element {
  // So that the field stays while what is typed passes through a listed value, or is empty.
  const [isTyping, setTyping] = useState(false);
  const given = String(binding.value ?? '');
  const listedAt = isTyping ? -1 : choices.findIndex(([value]) => value === given);
  const pick = (index: number): void => {
    setTyping(index === choices.length);
    binding.change([], (choices[index]?.[0] ?? other.start) || undefined);
  };
  const type: typeof binding.change = (keys, value) => {
    setTyping(true);
    binding.change(keys, value);
  };
  return (
    <>
      <Labelled input={input} binding={listedAt < 0 ? { ...binding, issues: [] } : binding}>
        {(attributes) => (
          <select {...attributes} onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}>
            {choices.map(([value, words], index) => (
              <option key={value} value={value} selected={index === listedAt}>
                {words}
              </option>
            ))}
            <option selected={listedAt < 0}>{other.choice}</option>
          </select>
        )}
      </Labelled>
      {listedAt < 0 && <TextControl input={{ ...input, ...other }} binding={{ ...binding, change: type }} />}
    </>
  );
}

/** Whoever helps or is landed on. A name from the party brings that member's numbers with it. */
export function CreaturePicker(props: ControlProps): JSX.Element {
  const ownName = useContext(OwnName);
  const names = creatureNames.value.filter((name) => name !== ownName);
  const isRoller = props.input.key === 'by';
  return (
    <Picker
      {...props}
      input={isRoller ? props.input : { ...props.input, label: 'Who' }}
      choices={[['', isRoller ? 'The faller' : 'A stranger'], ...names.map((name) => [name, name] as const)]}
      other={{ choice: 'Someone else…', kind: 'text', label: 'Their name' }}
    />
  );
}

/** What passing a check of the GM's does. */
export function PassPicker(props: ControlProps): JSX.Element {
  const other = { choice: 'Shortens the fall', kind: 'length', label: 'Shorter by', start: '10 ft' } as const;
  return <Picker {...props} choices={Object.entries(PASSES)} other={other} />;
}

/** A tick for each feature that the game has, and for any other that the creature was given. */
export function FeaturePicker({ input, binding }: ControlProps): JSX.Element | null {
  const { features } = rules.value;
  const typed = fieldText(input, binding.value).match(/[^,;\s][^,;]*/g) ?? [];
  const given = typed.map((name) => findFeature(name, features)?.name ?? name);
  const names = [...new Set([...features.map(({ name }) => name), ...given])];
  if (names.length === 0) return null;
  const toggle = (name: string): void => {
    const next = given.includes(name) ? given.filter((other) => other !== name) : [...given, name];
    binding.change([], next.length > 0 ? next : undefined);
  };
  return (
    <fieldset class="wide" aria-label={input.label}>
      {names.map((name, index) => (
        <Tick key={name} isOn={given.includes(name)} onSet={() => toggle(name)}>
          <span>
            {name} <small class="hint">{inPageUnits(features[index]?.effect ?? 'not in these rules')}</small>
          </span>
        </Tick>
      ))}
    </fieldset>
  );
}

/** A tick for each handhold. With no choice made, the faller tries them all. */
export function HandholdPicker({ input, binding }: ControlProps): JSX.Element | null {
  const holds = lastAnswer.value?.scene.onTheWay?.filter(({ kind }) => kind === 'handhold') ?? [];
  if (holds.length === 0 && binding.value === undefined) return null;
  const places = holds.map(({ after }) => after);
  const tried = binding.value === undefined ? places : [binding.value].flat();
  const setTried = (place: number, isTried: boolean): void => {
    const next = places.filter((each) => (each === place ? isTried : tried.includes(each)));
    binding.change([], next.length === places.length ? undefined : next.length > 0 ? next : 'none');
  };
  return (
    <fieldset class="group wide">
      <legend>{input.label}</legend>
      {holds.map((hold, index) => (
        <Tick key={index} isOn={tried.includes(hold.after)} onSet={(isOn) => setTried(hold.after, isOn)}>
          {inPageUnits(placeName(hold.after, hold.name ?? hold.kind))}
        </Tick>
      ))}
    </fieldset>
  );
}
