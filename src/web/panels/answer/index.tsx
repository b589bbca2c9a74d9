import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { factItems, labelled, noticeItems } from '../../../report/blocks.ts';
import type { ChatTarget } from '../../../report/chat.ts';
import { capitalized } from '../../../text/words.ts';
import { statedFacts } from '../../form/binding.ts';
import { Button } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { TaggedList } from '../../parts/report.tsx';
import { linkToAnswer } from '../../state/address.ts';
import {
  applyDamage,
  askForDice,
  canAdd,
  canApply,
  clearRolls,
  giveDice,
  isAnswering,
  nextFall,
  type Shown,
  shown,
  understood,
} from '../../state/answer.ts';
import { copy } from '../../state/clipboard.ts';
import { isSaving, settings } from '../../state/device.ts';
import { lastStep, undo } from '../../state/history.ts';
import { warnOf } from '../../state/messages.ts';
import { taken, takeOption } from '../../state/world.ts';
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
  const hasSheets = answer.result.scene.fallers?.some((faller) => Object.keys(faller).length > 1);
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
        {request ? outcome : <Understood />}
        {!answer.isApplied && <AdviceTaken />}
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

function Understood(): JSX.Element | null {
  if (!understood.value) return null;
  return (
    <div class="note understood">
      <p role="status">{understood.value}</p>
    </div>
  );
}

/** Set up, then rolled, then applied. No button gives its place to one that would undo its work. */
function NextSteps(answer: Answered): JSX.Element | null {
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
  if (answer.isApplied) {
    return (
      <div class="buttons even next-step">
        <p class="applied" role="status">
          Applied
        </p>
        <Button onPress={nextFall}>Next fall</Button>
      </div>
    );
  }
  const hasDamage = canApply(answer);
  if (!hasDamage && !isRolled && !canAdd(answer)) return null;
  const addStrangers = () => import('../../state/party.ts').then((party) => party.addStrangers(answer), warnOf);
  return (
    <div class="buttons even next-step">
      {hasDamage ? (
        <Button look="primary" about="the damage" onPress={() => applyDamage(answer)}>
          Apply
        </Button>
      ) : canAdd(answer) ? (
        <Button icon="add" title="Only the party's wounds are kept" onPress={addStrangers}>
          Add to the monsters
        </Button>
      ) : (
        <p class="applied unapplied">Nothing to apply</p>
      )}
      {hasDamage && (isRolled ? <Button onPress={clearRolls}>Clear rolls</Button> : <span />)}
      {!hasDamage && <Button onPress={nextFall}>Next fall</Button>}
    </div>
  );
}

function AdviceTaken(): JSX.Element {
  return (
    <>
      {taken.value.map(({ id, name, choice }) => (
        <div key={id} class="note">
          <p>{labelled(name, statedFacts(choice) || 'Advice taken')}.</p>
          <Button look="quiet" icon="undo" about={statedFacts(choice)} onPress={() => takeOption(id)}>
            Take back
          </Button>
        </div>
      ))}
    </>
  );
}

function Tools(answer: Answered): JSX.Element {
  const { result } = answer;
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
      {lastStep.value && (
        <Button look="quiet" icon="undo" about={lastStep.value.text} onPress={() => undo()}>
          Undo
        </Button>
      )}
    </div>
  );
}
