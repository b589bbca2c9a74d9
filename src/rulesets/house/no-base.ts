import { defineRuleset } from '../../engine/ruleset.ts';
import { D6_PER_10_FT, damageFor, impactOf } from '../../every-game/damage.ts';
import { stagesAlong } from '../../every-game/legs.ts';

/** What a house rule with no `extends` changes: a damage curve, and nothing else. */
export const noBase = defineRuleset({
  name: 'house rule',
  title: 'A house rule of its own',
  uses: ['ledge'],
  conditions: ['down'],
  clauses: { damage: 'house', cap: 'house', 'whole-fall-cap': 'house' },
  curve: D6_PER_10_FT,
  plan: (fall) => ({
    stages: [],
    leg: (leg) =>
      stagesAlong(fall, leg, {
        landing: (referee, drop) => ({
          impact: impactOf(fall, damageFor(fall, referee, drop.distance, drop.surface.class), drop),
        }),
      }),
    heightKey: () => '',
  }),
  health: ({ hp }) => ({
    thresholds: [{ condition: 'down', lethal: hp, clause: 'condition', reason: 'no hit points are left' }],
  }),
});
