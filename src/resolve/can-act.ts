import { nameOfCheck, requestFor } from '../engine/check.ts';
import type { Notice, RollRequest, Step } from '../engine/results.ts';
import { ACTIONS, type Action, type OwnInputs } from '../engine/ruleset.ts';
import { type NoticeList, noticesOf } from '../explain/notices.ts';
import { refuse } from '../input/errors.ts';
import { required } from '../input/field.ts';
import { readAll } from '../input/read.ts';
import { choice } from '../input/values.ts';
import { RULESETS } from '../rulesets/built-in.ts';
import { listed } from '../text/words.ts';
import { checkScene, type Scene, type SceneInput } from './checked-scene.ts';
import { fallOf, whyHelpless } from './fall.ts';
import { startNotices } from './prepared-scene.ts';

export interface ActionResult {
  rules: string;
  action: Action;
  notices: Notice[];
  /** `check` is the roll that an allowed action needs. */
  fallers: { name: string; allowed: boolean; reason: Step; check?: RollRequest }[];
}

const ACTION_FIELDS = {
  action: required(choice({ label: 'Action', help: `Write ${listed(ACTIONS, 'or')}.` }, ACTIONS)),
};

/** Whether each faller may take an action in mid-fall. For `spell`, that is the faller's own spell. */
export function canAct<Own extends OwnInputs = object>(input: SceneInput<Own> | Scene, typed: Action): ActionResult {
  const scene = checkScene(input);
  const { action } = readAll(ACTION_FIELDS, { action: typed });
  const { name: rules, permits } = scene.rules.ruleset;
  if (!permits) {
    const others = RULESETS.filter((ruleset) => ruleset.permits).map(({ name }) => name);
    refuse(['rules'], `${rules} has no rule for actions in mid-fall. Use ${listed(others, 'or')}.`);
  }
  const lists = startNotices(scene);
  const fallers = scene.fallers.map((checked, index) => {
    const { faller, health } = checked;
    const fall = fallOf(scene, checked, scene.scene.height, lists[index] as NoticeList);
    // The question is about the faller's own casting, whoever else may cast for it.
    const casting = fall.casting?.caster === faller ? fall.casting : undefined;
    const { allowed, clause, text, check } = faller.helpless
      ? {
          allowed: false,
          clause: 'helpless',
          text: `A creature that is ${whyHelpless(faller, health)} takes no action.`,
          check: undefined,
        }
      : permits(action, { ...fall, casting });
    const reason = { clause, basis: scene.basisOf(clause), text };
    return {
      name: faller.name ?? '',
      allowed,
      reason,
      ...(check && { check: requestFor(nameOfCheck(faller.label, check), check) }),
    };
  });
  return { rules, action, notices: noticesOf(scene, lists), fallers };
}
