import type { ComponentChildren, JSX } from 'preact';
import { labelled } from '../../../report/blocks.ts';
import { riskWords, spread } from '../../../report/figures.ts';
import {
  adviceReport,
  type Block,
  CHAT_TARGETS,
  oddsReport,
  previewReport,
  type Report,
  rollReport,
  safeHeightReport,
} from '../../../report/index.ts';
import { capitalized } from '../../../text/words.ts';
import { statedFacts } from '../../form/binding.ts';
import { Button, Menu, type MenuItem } from '../../parts/button.tsx';
import { Blocks, TaggedList } from '../../parts/report.tsx';
import { Disclosure } from '../../parts/sections.tsx';
import { linkToAnswer } from '../../state/address.ts';
import { clearRolls, nextFall, type Shown, shown, understood } from '../../state/answer.ts';
import { affectedIn, applyDamage, canAdd, canApply } from '../../state/apply.ts';
import { copy, textToCopy } from '../../state/clipboard.ts';
import { settings } from '../../state/device.ts';
import { scene } from '../../state/fallers.ts';
import { warnOf } from '../../state/messages.ts';
import { addStrangers } from '../../state/party.ts';
import { asked, odds, safeHeight } from '../../state/questions.ts';
import { inPageUnits, metres, taken, takeOption } from '../../state/world.ts';
import { outlookOf } from '../../work/outlook.ts';
import { WorkerQueue, watch } from '../../work/worker-queue.ts';
import { Awaited } from '../questions/awaited.tsx';
import { Faults } from './faults.tsx';
import { RollButtons, WhatIsRolled } from './outlook.tsx';
import { RealDice } from './real-dice.tsx';

const queue = new WorkerQueue();
const oddsOfAll = watch(queue, 'odds', () => [scene.value]);
const adviceForAll = watch(queue, 'advise', () => [scene.value]);

function replyOf(report: Report): JSX.Element {
  return <Blocks report={report.filter(({ kind }) => kind === 'headlines' || kind === 'items')} />;
}

/** For each question that a line can ask, its brief answer. The tabs have the rest. */
const REPLIES = {
  odds: <Awaited job={oddsOfAll}>{(result, options) => replyOf(oddsReport(result, options))}</Awaited>,
  advise: <Awaited job={adviceForAll}>{(result, options) => replyOf(adviceReport(result, options))}</Awaited>,
  safeHeight: <Awaited job={safeHeight}>{(result, options) => replyOf(safeHeightReport(result, options))}</Awaited>,
};

/** What a lone faller can expect. */
function Gist(): JSX.Element {
  const { outcome, busy } = odds.value;
  const faller = outcome?.result?.fallers[0];
  const sentences = faller ? [spread(faller.total), riskWords(faller).join(', ')].filter(Boolean) : [];
  return (
    <p class="gist hint" aria-busy={busy}>
      {sentences.map((sentence) => `${capitalized(sentence)}.`).join(' ')}
    </p>
  );
}

type Answered = Shown & { result: NonNullable<Shown['result']> };

const BASES = [
  { tag: 'text', text: 'The rule text says so.' },
  { tag: 'borrowed', text: 'It comes from the game around the text.' },
  { tag: 'ruling', text: 'The rules are silent, so Plummet decides.' },
  { tag: 'house', text: "It is your house rule, or the GM's own call." },
];

/** Its children stand in until there is an answer. */
export function AnswerPanel({ children }: { children: ComponentChildren }): JSX.Element {
  const answer = shown.value;
  if (!answer) return <>{children}</>;
  return answer.result ? <Answer {...answer} /> : <Faults {...answer} />;
}

/** The headlines and the buttons, which stay in view, and under them the reasons. */
function Answer(answer: Answered): JSX.Element {
  const { roll, preview } = answer.result;
  const isSetUp = roll.next !== undefined && roll.dice.length === 0 && !answer.fall.isAsking;
  const request = isSetUp ? undefined : roll.next;
  const { question } = asked.value ?? {};
  // With nothing to roll, the result says more than its odds do.
  const isOpen = roll.dice.length === 0 && !answer.isApplied && (roll.next || question !== 'odds');
  const reply = isOpen && question && question !== 'why' && REPLIES[question];
  const reportOf = (why: boolean): Report =>
    isSetUp ? previewReport(preview, { why, metres: metres.value }) : rollReport(roll, { why, metres: metres.value });
  const brief = reportOf(false);
  const headlines = <Blocks report={brief.filter(({ kind }) => kind === 'headlines')} />;
  const outlook = (
    <>
      <WhatIsRolled entries={outlookOf(preview)} />
      {preview.fallers.length === 1 && <Gist />}
    </>
  );
  return (
    <>
      <div class="verdict">
        {request ? (
          <RealDice request={request} />
        ) : (
          <>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <div class="outcome" aria-live="polite" tabIndex={0}>
              {reply || (isSetUp ? outlook : headlines)}
            </div>
            {!(reply && question === 'safeHeight') && <NextSteps {...answer} />}
          </>
        )}
      </div>
      <div class="reasons">
        <p class="understood hint" role="status">
          {inPageUnits(understood.value ?? '')}
        </p>
        {request && roll.dice.length > 0 && headlines}
        {!answer.isApplied && <AdviceTaken />}
        {!reply && <Blocks report={brief.filter(isReason)} />}
        <Disclosure key={question === 'why' && asked.value} title="Why" startsOpen={question === 'why'}>
          {() => (
            <>
              <Blocks report={reportOf(true).filter((block) => block.kind === 'title' || isReason(block))} />
              {!isSetUp && <TaggedList heading="Where each reason comes from" items={BASES} />}
            </>
          )}
        </Disclosure>
        <Tools {...answer} />
      </div>
    </>
  );
}

/** The form has the facts of the title, and the checks stand beside the dice. */
function isReason(block: Block): boolean {
  return block.kind === 'reasons' || (block.kind === 'items' && block.items[0]?.tag !== 'check');
}

/** Set up, then rolled, then applied. No button gives its place to one that would undo its work. */
function NextSteps(answer: Answered): JSX.Element | null {
  const { roll } = answer.result;
  if (roll.next) return <RollButtons />;
  const { isApplied } = answer;
  const isRolled = roll.dice.length > 0;
  const [isToApply, isToAdd] = [!isApplied && canApply(answer), !isApplied && canAdd(answer)];
  if (!isRolled && !isApplied && !isToApply && !isToAdd) return null;
  return (
    <div class="buttons even next-step">
      {isToApply && (
        <Button look="primary" about="the damage" onPress={() => applyDamage(answer)}>
          Apply
        </Button>
      )}
      {isToAdd && (
        <Button icon="add" title="Only the party's wounds are kept" onPress={() => addStrangers(answer)}>
          Add to the monsters
        </Button>
      )}
      {!isToApply && !isToAdd && (
        <p class={isApplied ? 'button applied' : 'button quiet'} role="status">
          {isApplied
            ? `Applied${affectedIn(answer).every(({ isMember }) => isMember) ? '' : ' to the party'}`
            : 'Nothing to apply'}
        </p>
      )}
      {isToApply && !isToAdd && isRolled && <Button onPress={clearRolls}>Clear rolls</Button>}
      {!isToApply && <Button onPress={nextFall}>Next fall</Button>}
    </div>
  );
}

function AdviceTaken(): JSX.Element[] {
  return taken.value.map(({ id, name, choice }) => (
    <div key={id} class="note">
      <p>{labelled(name, statedFacts(choice) || 'Advice taken')}.</p>
      <Button look="quiet" icon="undo" about={statedFacts(choice)} onPress={() => takeOption(id)}>
        Take back
      </Button>
    </div>
  ));
}

const CHATS: MenuItem[] = [['', 'as text'], ...CHAT_TARGETS.map((name) => [name, capitalized(name)] as const)];
const pickChat = (name: string): boolean => settings.update('chat', () => name || undefined);

function Tools(answer: Answered): JSX.Element {
  const chat = CHAT_TARGETS.find((name) => name === settings.records.value.get('chat'));
  const copyAnswer = () =>
    copy(textToCopy(answer, chat), answer.result.roll.next ? 'the odds' : 'the result').catch(warnOf);
  return (
    <div class="buttons tools">
      <Button look="quiet" icon="copy" onPress={copyAnswer}>
        Copy
      </Button>
      <Menu aria-label="Copy for" value={chat ?? ''} choices={CHATS} onPick={pickChat} />
      <Button look="quiet" icon="link" onPress={() => copy(linkToAnswer(), 'the link').catch(warnOf)}>
        Link
      </Button>
    </div>
  );
}
