import type { Entries } from '../../input/raw.ts';
import type { Draft } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase } from './grammar.ts';

const NO_SURFACE = 'This is not a known surface. Give its further damage straight after it, as in "plus 10d10".';

/** Damage on top of the fall's own, as from spikes. */
export const EXTRA: Grammar = {
  patterns: {
    damage: '[extra | more] [<damageType>] [damage | dmg] [extra] [[from | of] [the] <spikes>]',
    extra: `(plus | + | [an] (extra | additional) [damage] [: | of]) <dice:amount> <damage>
      | <dice:amount> &(extra | more | <spikes> | !bludgeoning <damageType>) <damage>
      | ([an] extra [damage] <number:amount> | <signed:amount> &(<damageType> | damage)) <damage>`,
    dealt: '[for | dealing | doing | : | [that | which] (deal | deals)] <dice:amount> <damage>',
    harmful: '[<landing>] [<article>] [(<heap> | <pit>) of] <harm> [<pit> | <heap>]',
  },
  phrases: [
    phrase(
      'extra',
      {
        'plus 2d6 fire damage': '[with | for | <takes>] <extra> [<bottom>]',
        'into lava for 10d10': '<harmful> [,] (<extra> | <dealt>)',
      },
      readExtra,
    ),
    // Bare dice are extra damage only after spikes. Elsewhere they may be a guess at the fall's own.
    phrase('extra', { 'that deal 2d6': '<dealt> | <open> <dealt> <close>' }, (match, line) => {
      if (!/spik|stakes/i.test(line.text) || !line.follows('ground', 'bareGround', 'pit')) {
        line.refuse(match, `Is this damage on top of the fall's own? If so, write it as in "plus 2d6".`);
      }
      readExtra(match, line);
    }),
    phrase('joint', { 'into lava': '<harmful>' }, (match, line) => line.refuse(match.get('harm'), NO_SURFACE)),
  ],
};

/** The parts of a surface's `extra`, in their long form. */
export function partsOf(extra: unknown): Entries[] {
  return [extra ?? []].flat().map((part) => (typeof part === 'object' ? (part as Entries) : { damage: part }));
}

function readExtra(match: Match, line: Draft): void {
  const { scene } = line;
  if (line.follows('thing') && line.things.at(-1)?.kind === 'ledge' && !match.has('bottom')) {
    line.refuse(match, 'Is this on the ledge? If it is not, add "at the bottom".');
  }
  const amount = match.get('amount');
  const damage = amount.value.includes('d') ? amount.value : line.number(amount);
  const type = match.find('damageType')?.value;
  const part = type ? { damage, type } : damage;
  scene.extra = scene.extra === undefined ? part : [...partsOf(scene.extra), ...partsOf(part)];
  line.sources.push({ key: type ? 'damage' : 'extra', value: damage, span: match });
}
