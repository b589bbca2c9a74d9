import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '../../index.ts';
import { isMetric } from '../../input/length.ts';
import { type ControlProps, Labelled } from './controls.tsx';

/** A key that a phone's number keyboard lacks, with the text that the field holds once it is pressed. */
interface ExtraKey {
  readonly shows: string;
  readonly label: string;
  readonly result: string;
}

/** A field to type in. A number or a length gets the number keyboard, and on a touch screen the keys that it lacks. */
export function TextControl(props: ControlProps): JSX.Element {
  const { input, binding } = props;
  const [hasFocus, setFocus] = useState(false);
  const typed = String(binding.value ?? '');
  const isNumeric = input.kind === 'number' || input.kind === 'length';
  return (
    <Labelled {...props}>
      {(attributes) => (
        <div class="typed">
          <input
            {...attributes}
            type="text"
            inputmode={isNumeric ? 'decimal' : undefined}
            autocomplete="off"
            autocapitalize={input.kind === 'text' ? 'words' : 'none'}
            spellcheck={false}
            enterkeyhint="done"
            value={typed}
            placeholder={String(input.default ?? '')}
            onFocus={({ currentTarget }) => {
              setFocus(true);
              if (input.kind !== 'text') currentTarget.select();
            }}
            onBlur={() => setFocus(false)}
            onInput={({ currentTarget }) => binding.change([], currentTarget.value || undefined)}
          />
          {hasFocus && isNumeric && (
            <ExtraKeys keys={extraKeys(input, typed)} onType={(text) => binding.change([], text || undefined)} />
          )}
        </div>
      )}
    </Labelled>
  );
}

function ExtraKeys({ keys, onType }: { keys: readonly ExtraKey[]; onType(text: string): void }): JSX.Element {
  return (
    <div class="extra-keys">
      {keys.map(({ shows, label, result }, index) => (
        <button
          key={index}
          type="button"
          tabIndex={-1}
          aria-label={label}
          // The field keeps the focus, and so the keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
          // The second tap of a double tap on the field may land here.
          onClick={({ detail }) => detail < 2 && onType(result)}
        >
          {shows}
        </button>
      ))}
    </div>
  );
}

function extraKeys({ key, kind, min = 0 }: Input, typed: string): ExtraKey[] {
  if (kind === 'length') {
    const digits = /^[\d., ]*\d/.exec(typed.trim())?.[0];
    const [shows, label] = isMetric(typed) ? ['ft', 'In feet'] : ['m', 'In metres'];
    return digits ? [{ shows, label, result: `${digits} ${shows}` }] : [];
  }
  const unsigned = typed.replace(/^\s*[-+−]/, '');
  const minus = { shows: '±', label: 'Minus sign', result: /^\s*[-−]/.test(typed) ? unsigned : `-${unsigned}` };
  const slash = { shows: '/', label: 'Slash, before the maximum', result: `${typed.split('/')[0]}/` };
  return [...(min < 0 ? [minus] : []), ...(key === 'hp' ? [slash] : [])];
}
