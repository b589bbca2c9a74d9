import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '../../index.ts';
import { metres } from '../state/world.ts';
import { fieldText } from './binding.ts';
import { type ControlProps, Labelled } from './controls.tsx';

/** What is being typed, while its field has the focus. */
interface Typing {
  readonly text?: string;
  /** What the text was taken as. If the value is another, it has been changed from elsewhere. */
  readonly value?: string;
  /** Held here, since an empty height has no unit. */
  readonly isMetric: boolean;
}

/** A field to type in. Once the height is in metres, so is any length that is typed with no unit. */
export function TextControl(props: ControlProps): JSX.Element {
  const { input, binding } = props;
  const [typing, setTyping] = useState<Typing>();
  const typed = (typing?.value === binding.value && typing?.text) || fieldText(input, binding.value);
  const type = (text: string): void => {
    const isMetric = typed === '' ? Boolean(typing?.isMetric) : metres.value !== undefined;
    const value =
      input.kind === 'length' && isMetric && /^[\d., ]+$/.test(text) ? `${text.replace(/[., ]+$/, '')} m` : text;
    setTyping({ text, value, isMetric });
    binding.change([], value || undefined);
  };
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
            placeholder={fieldText(input, input.default)}
            onFocus={({ currentTarget }) => {
              setTyping({ isMetric: metres.value !== undefined });
              if (isNumeric) currentTarget.select();
            }}
            onBlur={() => setTyping(undefined)}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
          {typing && extraKeys(input, typed, type)}
        </div>
      )}
    </Labelled>
  );
}

/** The keys that a phone's number keyboard lacks. */
function extraKeys({ key, min = 0 }: Input, typed: string, onType: (text: string) => void): JSX.Element {
  const unsigned = typed.replace(/^\s*[-+−]/, '');
  const minus = { shows: '±', label: 'Minus sign', result: /^\s*[-−]/.test(typed) ? unsigned : `-${unsigned}` };
  const slash = { shows: '/', label: 'Slash, before the maximum', result: `${typed.split('/')[0]}/` };
  return (
    <div class="extra-keys">
      {[...(min < 0 ? [minus] : []), ...(key === 'hp' ? [slash] : [])].map(({ shows, label, result }) => (
        <button
          key={shows}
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
