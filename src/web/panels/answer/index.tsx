import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { isSame } from '../../../party/entries.ts';
import { factItems, labelled, noticeItems } from '../../../report/blocks.ts';
import type { ChatTarget } from '../../../report/chat.ts';
import { capitalized } from '../../../text/words.ts';
import { TaggedList } from '../../parts/blocks.tsx';
import { Button } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { linkToAnswer } from '../../state/address.ts';
import {
  askForDice,
  clearRolls,
  giveDice,
  hasDamageToApply,
  isAnswering,
  leaveRolledFall,
  type Shown,
  shown,
  understood,
  undoRoll,
} from '../../state/answer.ts';
import { copy } from '../../state/clipboard.ts';
import { settings } from '../../state/device.ts';
import { nextFall } from '../../state/fall.ts';
import { lineup, rows } from '../../state/fallers.ts';
import { warnOf } from '../../state/messages.ts';
import { isSaving, withActions } from '../../state/party.ts';
import { takeOption } from '../../state/roster.ts';
import { Results, timingItems, WhatIsRolled } from './results.tsx';

/** Named here, since their writers load only when Copy is pressed. */
const CHATS: readonly ChatTarget[] = ['discord', 'foundry', 'roll20', 'avrae'];

const Faults = lazy(async () => (await import('./faults.tsx')).Faults);
const Reasons = lazy(async () => (await import('./reasons.tsx')).Reasons);
const RealDice = lazy(async () => (await import('./real-dice.tsx')).RealDice);

type Answered = Shown & { result: NonNullable<Shown['result']> };

export function AnswerPanel(): JSX.Element {
  const content = useComputed(() => {
    const answer = shown.value;
    return answer && (answer.result ? <Answer {...answer} /> : <Faults {...answer} />);
  }).value;
  return (
    <section class="answer" aria-label="The answer" aria-busy={isAnswering.value || isSaving.value}>
      {content}
    </section>
  );
}

function Answer(answer: Answered): JSX.Element {
  const { roll, preview } = answer.result;
  const isSetUp = roll.next !== undefined && roll.dice.length === 0 && !answer.fall.isAsking;
  const request = isSetUp ? undefined : roll.next;
  // For a blank faller, the facts would only repeat the form above.
  const hasSheets = answer.result.scene.fallers?.some((faller) => Object.keys(faller).length > 0);
  const outcome = (
    <div class="outcome" aria-live="polite">
      {isSetUp ? (
        <WhatIsRolled fallers={preview.fallers} />
      ) : (
        <Results fallers={roll.fallers} count={preview.fallers.length} />
      )}
    </div>
  );
  // The keys come before what has been rolled, so that they stay where they are from one roll to the next.
  return (
    <>
      <div class="verdict">
        {request ? <RealDice request={request} /> : outcome}
        {!request && <NextSteps {...answer} />}
      </div>
      <div class="reasons">
        {request ? outcome : <Understood {...answer} />}
        {!answer.fall.applied && <AdviceTaken />}
        <TaggedList
          items={[
            ...timingItems(isSetUp ? preview.fallers : roll.fallers),
            ...(hasSheets ? factItems(preview.fallers) : []),
            ...noticeItems(roll.notices),
          ]}
        />
        {!isSetUp && <Reasons fallers={roll.fallers} />}
        <Tools {...answer} />
      </div>
    </>
  );
}

function Understood({ scene, fall }: Shown): JSX.Element | null {
  const line = understood.value;
  if (!line || !isSame(line.scene, scene)) return null;
  return (
    <div class="note understood">
      <p role="status">{line.text}</p>
      {Object.keys(fall.rolls).length === 0 && !fall.applied && (
        <Button look="bare" icon="undo" title="Undo the line" onPress={line.undo}>
          Undo the line
        </Button>
      )}
    </div>
  );
}

/** Set up, then rolled, then applied. No button gives its place to one that would undo its work. */
function NextSteps(answer: Answered): JSX.Element | null {
  const { fall } = answer;
  const { roll } = answer.result;
  const isRolled = roll.dice.length > 0;
  if (roll.next) {
    return (
      <div class="buttons even next-step">
        <Button look="primary" icon="die" onPress={() => giveDice()}>
          Roll for me
        </Button>
        <Button icon="hand" onPress={askForDice}>
          Real dice
        </Button>
      </div>
    );
  }
  if (fall.applied) {
    return (
      <div class="buttons even next-step">
        <p class="applied" role="status">
          Applied
        </p>
        <Button onPress={nextFall}>Next fall</Button>
      </div>
    );
  }
  const canApply = hasDamageToApply(roll);
  if (!canApply && !isRolled) return null;
  return (
    <div class="buttons even next-step">
      {canApply ? (
        <Button look="primary" about="the damage" onPress={() => withActions(({ applyDamage }) => applyDamage(answer))}>
          Apply
        </Button>
      ) : (
        <p class="applied unapplied">Nothing to apply</p>
      )}
      {canApply && (isRolled ? <Button onPress={clearRolls}>Clear rolls</Button> : <span />)}
      {!canApply && <Button onPress={leaveRolledFall}>Next fall</Button>}
    </div>
  );
}

function AdviceTaken(): JSX.Element {
  const { advice } = lineup.value;
  return (
    <>
      {rows.value
        .filter(({ id }) => advice[id])
        .map(({ id, name }) => (
          <div key={id} class="note">
            <p>{labelled(name, advice[id] as string)}.</p>
            <Button look="quiet" icon="undo" about={advice[id]} onPress={() => takeOption(id)}>
              Take back
            </Button>
          </div>
        ))}
    </>
  );
}

function Tools(answer: Answered): JSX.Element {
  const { fall, result } = answer;
  const { applied } = fall;
  const isRolled = result.roll.dice.length > 0;
  const chat = CHATS.find((name) => name === settings.records.value.get('chat'));
  // The text is promised within the tap, since Safari refuses the clipboard after it.
  const copyAnswer = (): void => {
    const text = import('../../state/chat.ts').then(({ textToCopy }) => textToCopy(answer, chat));
    copy(text, result.roll.next ? 'the odds' : 'the result').catch(warnOf);
  };
  return (
    <div class="buttons tools">
      <Button look="quiet" icon="copy" onPress={copyAnswer}>
        Copy
      </Button>
      <select
        aria-label="Copy for"
        value={chat ?? ''}
        onChange={({ currentTarget }) => settings.update('chat', () => currentTarget.value || undefined)}
      >
        <option value="">as text</option>
        {CHATS.map((name) => (
          <option key={name} value={name}>
            {capitalized(name)}
          </option>
        ))}
      </select>
      <Button look="quiet" icon="link" onPress={() => copy(linkToAnswer(), 'the link').catch(warnOf)}>
        Link
      </Button>
      {(applied || isRolled) && (
        <Button
          look="quiet"
          icon="undo"
          about={applied ? 'the damage' : 'the last roll'}
          onPress={applied ? () => withActions(({ undoEntry }) => undoEntry(applied.entryId)) : undoRoll}
        >
          Undo
        </Button>
      )}
    </div>
  );
}
