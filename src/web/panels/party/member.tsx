import { computed, signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { conditionOf, type Issue, isHealthKey, stateTexts } from '../../../index.ts';
import { capitalized } from '../../../text/words.ts';
import { type Binding, issuesUnder, stated, statedFacts } from '../../form/binding.ts';
import { Controls } from '../../form/fields.tsx';
import { Button } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { shown } from '../../state/answer.ts';
import { ALL_INPUTS, type Facts, omit, pick } from '../../state/facts.ts';
import { creatures, isBlank, type Row, rowsWith } from '../../state/fallers.ts';
import { addStranger, changeFact, clearPart, finishName, removeFaller, sheetOf } from '../../state/party.ts';
import { game } from '../../state/rules.ts';
import { partInFall } from '../../state/world.ts';

const FallerFields = lazy(async () => (await import('../../form/faller-fields.tsx')).FallerFields);

const IN_THE_ROW = ALL_INPUTS.faller.filter(({ key }) => key === 'name' || key === 'hp');
const HIT_POINTS = IN_THE_ROW.filter(({ key }) => key === 'hp');
const STATS = 'Scores, bonuses and features';

const openId = signal('');

const stateOf = (row: Row): string => stateTexts({ ...row.health, condition: conditionOf(row, game.value) }).join(', ');
const states = computed(() => new Map(creatures.value.map((row) => [row.id, stateOf(row)])));

/** All that a row shows. `id` is a member's, or that of one of the several creatures that share its sheet. */
function viewOf(id: string) {
  const own = rowsWith(id);
  const [first] = own;
  const sheet = sheetOf(id);
  const { hp, maxHp } = (first?.id === id && first.health) || {};
  return {
    sheet,
    part: partInFall(id),
    hitPoints: hp === undefined ? (sheet.hp ?? sheet.maxHp) : maxHp && maxHp !== hp ? `${hp}/${maxHp}` : hp,
    state: capitalized(states.value.get(id) ?? ''),
    isStandIn: !first,
    canJoin: first?.isStranger && !isBlank(first),
    several: own.filter((row) => row.id !== id && !row.isStranger).map((row) => row.id),
    issues: issuesOf([id, ...own.map((row) => row.id)]),
  };
}

function issuesOf(ids: readonly string[]): Issue[] {
  const { issues = [], scene = {} } = shown.value ?? {};
  return ['fallers', 'bystanders'].flatMap((list) => {
    const place = ((scene[list] ?? []) as Facts[]).findIndex(({ id }) => ids.includes(id as string));
    return issuesUnder(issuesUnder(issues, list), place);
  });
}

/** As text, so that typing in one row redraws no other. Hit points stay as they are typed until the field is left. */
function useRow(id: string): ReturnType<typeof viewOf> & { binding: Binding; finishTyping(): void } {
  const view: ReturnType<typeof viewOf> = JSON.parse(useComputed(() => JSON.stringify(viewOf(id))).value);
  const [typed, setTyped] = useState<Facts>();
  const value = { ...view.sheet, ...pick(view.part, (key) => !isHealthKey(key)), hp: view.hitPoints, ...typed };
  const change: Binding['change'] = (keys, next) => {
    if (keys[0] === 'hp') setTyped({ hp: next });
    changeFact(id, keys, next);
  };
  const finishTyping = (): void => {
    setTyped(undefined);
    finishName(id);
  };
  return { ...view, binding: { value, change, issues: view.issues }, finishTyping };
}

export function MemberRow({ id }: { id: string }): JSX.Element {
  const { sheet, part, state, isStandIn, canJoin, several, binding, finishTyping } = useRow(id);
  const isOpen = useComputed(() => openId.value === id).value;
  const name = String(sheet.name ?? 'a nameless creature');
  const facts = statedFacts(pick(omit(sheet, 'npc'), (key) => !isHealthKey(key)));
  const summary = [sheet.npc && 'Monster', state, facts].filter(Boolean).join('. ');
  const toggle = (): void => {
    openId.value = isOpen ? '' : id;
  };
  return (
    <li class="faller" onFocusOut={finishTyping}>
      <Controls inputs={IN_THE_ROW} binding={binding} />
      <Button look="bare" icon="more" title={STATS} about={name} expanded={isOpen} onPress={toggle}>
        Stats
      </Button>
      {isOpen && (
        <div class="stack under">
          <FallerFields binding={binding} />
          {!isStandIn && (
            <Button look="quiet" icon="remove" about={name} onPress={() => removeFaller(id)}>
              Remove
            </Button>
          )}
        </div>
      )}
      {!isOpen && summary && <p class="hint under">{summary}</p>}
      <Part id={id} name={name} part={part} />
      {several.map((each) => (
        <OneOfSeveral key={each} id={each} />
      ))}
      {canJoin && (
        <div class="note under">
          <p>Not in the party.</p>
          {['Hero', 'Monster'].map((kind) => (
            <Button key={kind} look="quiet" icon="add" about={name} onPress={() => addStranger(id, kind === 'Monster')}>
              {kind}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

function Part({ id, name, part }: { id: string; name: string; part: Facts }): JSX.Element | null {
  const facts = stated(ALL_INPUTS.faller, part);
  if (!facts) return null;
  return (
    <div class="note under">
      <p>In this fall only: {facts}</p>
      <Button look="bare" icon="remove" about={name} onPress={() => clearPart(id)}>
        Forget these
      </Button>
    </div>
  );
}

function OneOfSeveral({ id }: { id: string }): JSX.Element {
  const { sheet, part, state, binding, finishTyping } = useRow(id);
  const name = String(sheet.name);
  return (
    <>
      <fieldset class="one-of-several under" aria-label={name} onFocusOut={finishTyping}>
        <p>
          {name} <span class="hint">{state}</span>
        </p>
        <Controls inputs={HIT_POINTS} binding={binding} />
      </fieldset>
      <Part id={id} name={name} part={part} />
    </>
  );
}
