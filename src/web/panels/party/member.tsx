import { signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Issue } from '../../../index.ts';
import { healthOf, stateTexts } from '../../../party/health.ts';
import { capitalized } from '../../../text/words.ts';
import { type Binding, issuesUnder, statedFacts } from '../../form/binding.ts';
import { Fields } from '../../form/fields.tsx';
import { Button } from '../../parts/button.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { shown } from '../../state/answer.ts';
import { ALL_INPUTS, type Draft, pick } from '../../state/draft.ts';
import { creatures, isHealthKey, lineup, rows } from '../../state/fallers.ts';
import { guests, withActions } from '../../state/party.ts';
import { clearRole, setFalling, sheetOf, typing } from '../../state/roster.ts';

const FallerFields = lazy(async () => (await import('../../form/faller-fields.tsx')).FallerFields);

const IN_THE_ROW = ALL_INPUTS.faller.filter(({ key }) => key === 'name' || key === 'hp');
const HIT_POINTS = IN_THE_ROW.filter(({ key }) => key === 'hp');

const openId = signal('');

/** All that a row shows. `id` is a member's, or that of one of the several creatures that share its sheet. */
function viewOf(id: string) {
  const own = creatures.value.filter((row) => row.id === id || row.memberId === id);
  const ids = [id, ...own.map((row) => row.id)];
  const falling = rows.value.filter((row) => ids.includes(row.id));
  const { hp, maxHp } = healthOf(sheetOf(id));
  const isTyped = typing.value?.id === id && typing.value.key === 'hp';
  return {
    sheet: sheetOf(id),
    role: lineup.value.roles[id] ?? {},
    hitPoints: isTyped || hp === undefined ? sheetOf(id).hp : maxHp && maxHp !== hp ? `${hp}/${maxHp}` : hp,
    falls: falling.length >= Math.max(1, own.length),
    isStandIn: own.length === 0,
    isGuest: own[0]?.home === guests,
    isRecruit: lineup.value.recruit === id,
    several: own.filter((row) => row.id !== id).map((row) => row.id),
    issues: issuesOf(ids),
  };
}

function issuesOf(ids: readonly string[]): Issue[] {
  if (!shown.value?.issues) return [];
  const { issues, scene, ids: inScene } = shown.value;
  const place = inScene.findIndex((id) => ids.includes(id));
  const after = place - (scene.fallers as Draft[]).length;
  return issuesUnder(issuesUnder(issues, after < 0 ? 'fallers' : 'bystanders'), after < 0 ? place : after);
}

/** As text, so that typing in one row redraws no other. */
function useRow(id: string): ReturnType<typeof viewOf> & { binding: Binding } {
  const view: ReturnType<typeof viewOf> = JSON.parse(useComputed(() => JSON.stringify(viewOf(id))).value);
  const value = { ...view.sheet, ...view.role, hp: view.hitPoints };
  return {
    ...view,
    binding: {
      value,
      change: (keys, next) => withActions(({ changeFact }) => changeFact(id, keys, next)),
      issues: view.issues,
    },
  };
}

function endTyping(): void {
  typing.value = undefined;
}

function Tick({
  id,
  name,
  falls,
  isFixed,
}: {
  id: string;
  name: string;
  falls: boolean;
  isFixed?: boolean;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={falls}
        disabled={isFixed}
        onChange={({ currentTarget }) => setFalling(id, currentTarget.checked)}
      />
      <span class="unseen">{name} falls</span>
    </label>
  );
}

export function MemberRow({ id }: { id: string }): JSX.Element {
  const { sheet, role, falls, isStandIn, isGuest, isRecruit, several, binding } = useRow(id);
  const isOpen = useComputed(() => openId.value === id).value;
  const name = String(sheet.name ?? 'a nameless creature');
  const state = capitalized(stateTexts(healthOf(sheet)).join(', '));
  const summary = [state, statedFacts(pick(sheet, (key) => !isHealthKey(key)))].filter(Boolean).join('. ');
  const toggle = (): void => {
    openId.value = isOpen ? '' : id;
  };
  // The focus fetches what the first key will need.
  return (
    <li class="faller" onFocusIn={() => withActions(() => undefined)} onFocusOut={endTyping}>
      <Tick id={id} name={name} falls={falls} isFixed={isStandIn} />
      <Fields inputs={IN_THE_ROW} binding={binding} />
      <Button
        look="bare"
        icon="more"
        title="Scores, bonuses and features"
        about={name}
        expanded={isOpen}
        onPress={toggle}
      >
        Stats
      </Button>
      {isOpen && (
        <div class="stack under">
          <FallerFields binding={binding} />
          {!isStandIn && (
            <Button
              look="quiet"
              icon="remove"
              about={name}
              onPress={() => withActions(({ removeFaller }) => removeFaller(id))}
            >
              Remove
            </Button>
          )}
        </div>
      )}
      {!isOpen && summary && <p class="hint under">{summary}</p>}
      <Role id={id} name={name} role={role} />
      {several.map((each) => (
        <OneOfSeveral key={each} id={each} />
      ))}
      {isGuest && (
        <div class="note under">
          <p>{isRecruit ? 'Not saved until it has a name.' : 'Not saved: in this scene only.'}</p>
          {!isRecruit && (
            <Button
              look="quiet"
              icon="save"
              about={`${name} in the party`}
              onPress={() => withActions(({ keepInParty }) => keepInParty(id))}
            >
              Keep
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

function Role({ id, name, role }: { id: string; name: string; role: Draft }): JSX.Element | null {
  const facts = statedFacts(role);
  if (!facts) return null;
  return (
    <div class="note under">
      <p>In this fall only: {facts}</p>
      <Button look="bare" icon="remove" about={name} onPress={() => clearRole(id)}>
        Forget these
      </Button>
    </div>
  );
}

function OneOfSeveral({ id }: { id: string }): JSX.Element {
  const { sheet, role, falls, binding } = useRow(id);
  const name = String(sheet.name);
  return (
    <>
      <fieldset class="one-of-several under" aria-label={name}>
        <Tick id={id} name={name} falls={falls} />
        <p>
          {name} <span class="hint">{stateTexts(healthOf(sheet)).join(', ')}</span>
        </p>
        <Fields inputs={HIT_POINTS} binding={binding} />
      </fieldset>
      <Role id={id} name={name} role={role} />
    </>
  );
}
