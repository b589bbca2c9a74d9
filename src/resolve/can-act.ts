import type { RollRequest } from '../engine/check.ts';
import { nameOfCheck, requestFor } from '../engine/check.ts';
import { whyHelpless } from '../engine/creature.ts';
import { NoticeList } from '../engine/notice-list.ts';
import { type Named, type Notice, namedFor, type Step } from '../engine/results.ts';
import { ACTIONS, type Action, type OwnInputs, type Permission } from '../engine/ruleset.ts';
import { noticesOf } from '../explain/notices.ts';
import { refuse } from '../input/errors.ts';
import { required } from '../input/field.ts';
import { readAll } from '../input/read.ts';
import { choice } from '../input/values.ts';
import { RULESETS } from '../rulesets/built-in.ts';
import { listed } from '../text/words.ts';
import { checkScene, type Scene, type SceneInput } from './checked-scene.ts';
import { fallOf } from './fall.ts';
import { refuseIfAllDead } from './prepared-scene.ts';

export interface ActionResult {
  rules: string;
  action: Action;
  notices: Notice[];
  /** `check` is the roll that an allowed action needs. */
  fallers: (Named & { allowed: boolean; reason: Step; check?: RollRequest })[];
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
  refuseIfAllDead(scene.fallers, scene);
  const lists = scene.fallers.map(({ notices }) => new NoticeList(notices));
  const fallers = scene.fallers.map((part, index) => {
    const faller = part.creature;
    const { allowed, clause, text, check }: Permission = faller.helpless
      ? { allowed: false, clause: 'helpless', text: `A creature that is ${whyHelpless(faller)} takes no action.` }
      : permits(action, fallOf(scene, part, scene.scene.height, {}, lists[index]?.add));
    const reason = { clause, basis: scene.basisOf(clause), text };
    return {
      ...namedFor(faller),
      allowed,
      reason,
      ...(check && { check: requestFor(nameOfCheck(faller.label, check), check) }),
    };
  });
  return { rules, action, notices: noticesOf(scene, lists), fallers };
}
