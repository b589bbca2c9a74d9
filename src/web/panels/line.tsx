import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type LineError, type LineOffer, PlummetError } from '../../index.ts';
import { inMetres, metresOf } from '../../report/index.ts';
import { Button } from '../parts/button.tsx';
import { lastStep, undo } from '../state/history.ts';
import { warnOf } from '../state/messages.ts';

type Refusal = PlummetError & Partial<LineError>;

/** The vocabulary is large, so it loads when the field is first touched. */
const loadReader = () => import('../state/line.ts');

/** One line, typed or dictated: a fall, a question, damage or healing. */
export function LineField(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<{ error: Refusal; after: unknown }>();
  // It goes once anything else is done.
  const refusal = refused?.after === lastStep.value ? refused?.error : undefined;
  const [isBusy, setBusy] = useState(false);
  const say = async (text: string): Promise<void> => {
    const input = field.current as HTMLInputElement;
    if (text.trim() === '' || isBusy) return input.focus();
    setBusy(true);
    try {
      // A fall stays in the field to be corrected. Anything else would be done again by a second Enter.
      input.value = (await (await loadReader()).say(text)) ? text : '';
      setRefused(undefined);
      // A phone's keyboard would cover the answer.
      if (matchMedia('(pointer: coarse)').matches) input.blur();
      else input.select();
    } catch (error) {
      if (error instanceof PlummetError) refuse(input, error);
      else warnOf(error);
    }
    setBusy(false);
  };
  const refuse = (input: HTMLInputElement, error: Refusal): void => {
    setRefused({ error, after: lastStep.peek() });
    if (error.offers?.length) return;
    input.focus();
    if (error.start !== undefined) input.setSelectionRange(error.start, error.end ?? null);
  };
  const undone = lastStep.value?.text;
  return (
    <form class="line" onSubmit={() => say(field.current?.value ?? '')} aria-busy={isBusy}>
      <input
        ref={field}
        type="text"
        aria-label="The fall in one line"
        placeholder="Say it: Odo falls 40 ft onto stone"
        autocomplete="off"
        enterkeyhint="go"
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && 'line-fault'}
        onFocus={({ currentTarget }) => {
          if (!refusal) currentTarget.select();
          loadReader().catch(() => undefined);
        }}
        onInput={() => setRefused(undefined)}
      />
      <Button look="bare" icon="go" submits>
        Fill in the form
      </Button>
      {undone && (
        <Button look="bare" icon="undo" title={`Undo ${undone}`} about={undone} onPress={() => undo()}>
          Undo
        </Button>
      )}
      {refusal && (
        <div id="line-fault" role="alert">
          {refusal.offers?.length ? <Offers offers={refusal.offers} onTake={say} /> : <Fault refusal={refusal} />}
        </div>
      )}
    </form>
  );
}

/** Nothing is set up from an offer until it is tapped. Its plain line then takes the place of what was typed. */
function Offers({ offers, onTake }: { offers: readonly LineOffer[]; onTake(line: string): void }): JSX.Element {
  return (
    <div class="offers">
      <p class="hint">Did you mean {offers.length > 1 ? 'one of these' : 'this'}?</p>
      {offers.map(({ line, understood, unused, scene, metres }) => (
        <Button key={line} onPress={() => onTake(line)}>
          {inMetres(understood, metresOf(scene, metres))}
          {unused.length > 0 && <small> Not used: {unused.map((words) => `"${words}"`).join(', ')}.</small>}
        </Button>
      ))}
    </div>
  );
}

function Fault({ refusal: { text, start = 0, end = 0, issues } }: { refusal: Refusal }): JSX.Element {
  return (
    <>
      {text && start < end && (
        <p class="hint">
          {text.slice(0, start)}
          <mark>{text.slice(start, end)}</mark>
          {text.slice(end)}
        </p>
      )}
      <p class="fault">{issues[0]?.message}</p>
    </>
  );
}
