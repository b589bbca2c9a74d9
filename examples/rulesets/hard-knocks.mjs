import { damageFor, defineRuleset, halving, impactOf, input, skillCheck, stagesAlong } from 'plummet';

export default defineRuleset({
  name: 'hard-knocks',
  title: '1d6 per 10 ft, with 3d6 rolled under Grit to land well and to stay awake',
  uses: ['ledge'],
  inputs: {
    faller: {
      grit: input.number({ label: 'Grit', help: 'The number to roll under.', default: 10 }, { min: 1, max: 20 }),
    },
  },
  conditions: ['out'],
  clauses: { damage: 'text', breakfall: 'text', shock: 'text', condition: 'text' },
  parameters: {
    shockAt: { value: 10, about: 'The least blow that calls for a roll to stay awake.', clauses: ['shock'] },
  },
  curve: { shape: 'perStep', each: { count: 1, sides: 6, flat: 0 }, every: 10 },

  // Every check of this game is 3d6, at or under its number.
  rollsCheck: (check) => ({ ...check, dice: { count: 3, sides: 6 }, under: true }),

  plan: (fall) => ({
    stages: [],
    leg: (leg) =>
      stagesAlong(fall, leg, {
        landing(referee, drop) {
          const dice = damageFor(fall, referee, drop.distance, drop.surface.class);
          const occasion = { clause: 'breakfall', purpose: 'to land well', at: drop.at };
          const landsWell =
            dice.count > 0 && referee.passes(skillCheck(fall, [{ called: 'Grit', dc: fall.faller.grit }], occasion));
          const adjustments = landsWell ? [halving('breakfall', 'a good landing')] : [];
          return { impact: impactOf(fall, dice, drop, adjustments), details: { landsWell } };
        },
      }),
  }),

  health: ({ hp }, { faller, parameters }) => ({
    thresholds: [{ condition: 'out', lethal: hp, clause: 'condition', reason: 'no hit points are left' }],
    blows: [
      {
        damage: parameters.shockAt,
        save: (fall) =>
          skillCheck(fall, [{ called: 'Grit', dc: faller.grit }], { clause: 'shock', purpose: 'to stay awake' }),
        condition: 'out',
        clause: 'shock',
        reason: 'the shock of the blow was too much',
      },
    ],
  }),

  results: { landsWell: (value, { condition }) => (value && condition !== 'out' ? 'Rolls to its feet.' : undefined) },
});
