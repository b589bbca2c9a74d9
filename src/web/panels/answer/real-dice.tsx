import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseAnswer, parseDice, type RollRequest } from '../../../index.ts';
import { capitalized } from '../../../text/words.ts';
import { Button } from '../../parts/button.tsx';
import { clearRolls, giveDice, rollThisOne, tapFace, tapped } from '../../state/answer.ts';
import { lastStep, undo } from '../../state/history.ts';
import { inPageUnits } from '../../state/world.ts';
import { attempt } from '../../work/attempt.ts';

const MAX_FACE_BUTTONS = 20;

/** Asks for one roll. Every answer can be given by taps and digits, since a phone's keypad has nothing else. */
export function RealDice({ request }: { request: RollRequest }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // A phone's keyboard would cover the faces, and someone who is typing a fact must not be pulled away.
    if (document.activeElement?.matches('input, select')) return;
    field.current?.closest('.verdict')?.scrollIntoView({ block: 'nearest' });
    if (matchMedia('(pointer: fine)').matches) field.current?.focus({ preventScroll: true });
  }, []);
  const type = (text: string): void => {
    setTyped(text);
    setFault(undefined);
  };
  const { count, sides, check, purpose, dc, under, text } = request;
  // What was typed for one roll, and what was wrong with it, say nothing about another.
  const faces = tapped.value.join(' ');
  useLayoutEffect(() => type(faces), [text, purpose, faces]);

  const say = (words: string): string => inPageUnits(capitalized(words));
  const settle = (problem: string | undefined): void => (problem === undefined ? type('') : setFault(problem));
  const give = (answer: string): void => void giveTyped(answer, request).then(settle);
  return (
    <form class="request" onSubmit={() => give(typed)}>
      <div class="asked" aria-live="polite">
        <p class="aloud">{say(text)}</p>
        {check && <p class="hint">{`${say(purpose)}${dc === undefined || under ? '' : `, DC ${dc}`}.`}</p>}
      </div>
      <Button look="bare" icon="undo" title="Undo" about={lastStep.value?.text} onPress={() => undo()}>
        Undo
      </Button>
      <Button look="bare" icon="remove" title="Clear the rolls" onPress={clearRolls}>
        Clear rolls
      </Button>
      <div class="inline">
        <div class="field">
          <label for="rolled">{count === 1 ? 'Face rolled' : 'Faces or total'}</label>
          <input
            id="rolled"
            ref={field}
            type="text"
            inputmode="numeric"
            autocomplete="off"
            value={typed}
            aria-invalid={fault !== undefined}
            aria-describedby={fault && 'rolled-fault'}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </div>
        <Button look="primary" submits>
          Enter
        </Button>
        <Button title="A check's total includes its bonus" onPress={() => give(typed.replace(/^\s*=?/, '='))}>
          As total
        </Button>
      </div>
      {fault && (
        <p id="rolled-fault" class="fault" role="alert">
          {fault}
        </p>
      )}
      {sides <= MAX_FACE_BUTTONS && <Faces {...request} />}
      <div class="buttons even">
        <Button onPress={() => rollThisOne().then(settle)}>Roll this one</Button>
        <Button onPress={() => giveDice()}>Roll the rest</Button>
      </div>
    </form>
  );
}

function Faces({ count, sides, needed, under }: RollRequest): JSX.Element {
  const passes = (face: number): boolean =>
    count === 1 && needed !== undefined && (under ? face <= needed : face >= needed);
  return (
    <div class="faces" style={{ '--columns': [6, 5, 4].find((columns) => sides % columns === 0) ?? 5 }}>
      {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
        <button key={face} type="button" class={passes(face) ? 'passes' : undefined} onClick={() => tapFace(face)}>
          {face}
        </button>
      ))}
    </div>
  );
}

/** Reads the answer to one request, which must be whole. It returns what is wrong with it, if anything. */
async function giveTyped(typed: string, request: RollRequest): Promise<string | undefined> {
  const { count } = request;
  const { issues } = attempt(() => parseDice(typed.replaceAll('+', ' ')));
  if (issues) return issues[0]?.message;
  // What is left to refuse is a number with two readings, and a phone's keypad has no "=" to settle that.
  const given = attempt(() => parseAnswer(typed, request)).result ?? [];
  const isWhole = given.length === count || (given.length < count && typeof given.at(-1) === 'object');
  if (isWhole && given.slice(0, -1).every((die) => typeof die === 'number')) return giveDice(given);
  return `Give ${count === 1 ? 'one face' : `all ${count} faces`}, or give the total and press As total.`;
}
