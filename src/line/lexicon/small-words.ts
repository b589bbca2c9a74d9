import type { Lexicon } from '../vocabulary.ts';

export const SMALL_WORDS: Lexicon = {
  article: 'a, an, the, some, that, this, those, these, his, her, their, its, my, our, your',
  too: 'too, as well',
  ampersand: '&',
  /** Marks as dictation may spell them out. */
  pause: 'comma, period, full stop',
  possessive: "'s",
  with: 'with, at, on, a, an, (with|at|on) (a|an|only|just), down to, wearing a, as a',
  be: "is, are, am, was, were, be, been, being, 's, 'm, 're, get[s|ting], got, gotten",
  have: "has, have, had, having, 've",

  /** May stand before a verb, and changes nothing about it. */
  beforeVerb: `just, now, also, each, suddenly, immediately, accidentally, then, will, 'll, must, (has|have|had) to,
    (try|tries|tried|trying) to, attempt[s|ed|ing] to, want[s|ed] to, decide[s|d] to, choose[s] to, going to, gonna`,
  roughly: `about, around, roughly, approximately, approx, some, like, maybe, say, exactly, a good, a full, the full,
    only, just, ~`,

  /** Joins two phrases. */
  joiner: {
    and: 'and, &, then, so, as, when, while, because, whereupon, meanwhile',
    but: 'but, though, although, however',
  },
  filler: 'ok, okay, alright, all right, oh, oops, ouch, please, now, suddenly, like, i (think|guess), you know',
  opener: `say, (let 's|lets) say, well, right, yeah, hey, roll, roll for, [roll ][fall |falling ]damage (for|from)`,
  question: {
    odds: `what if, what happens (if|when), suppose, how much [fall |falling ]damage[ if| for| from| is| when| does| would],
      [what are |what 's |what is ][the |my ](odds|chance|chances)[ if| for| of| on| that],
      what ('s|is) the damage (if|for|from), how bad is[ it if], is it safe (to|if|for)`,
    advise: "should, advice[ for| if], advise, is it (better|best) (to|for), what (is|'s) best[ if| for]",
    safeHeight: `[from ]how (far|high)[ can| could], [what 's the |what is the |max |maximum ]safe (height|distance)[ for],
      what ('s|is) the (highest|furthest|farthest|most), what height is safe (if|for)`,
  },
  /** These open a question only before a subject. */
  mayAsk: { odds: 'can, could, will, would, does, do' },
  closingQuestion: {
    odds: `(do|does|will|would|can) (i|he|she|they|we|it) (die|survive|live|make it), how much[ damage][ is that],
      what happens, how bad is (it|that), [what are the ](odds|chances), what 's the damage`,
    advise: 'what should (i|he|she|they|we) do',
  },
  survives: 'survive[s], surviving, live[s] through, die[s]',
  safely: 'safely, unhurt, without (dying|damage|getting hurt|being hurt)',

  /** Never read, so that what is denied, doubted or left open is not taken for a fact. */
  denial: `not, no, never, nor, neither, nobody, none, nothing, without, cannot, instead, rather, almost, nearly, barely,
    hardly, (do|does|did|is|are|was|were|has|have|had|wo|ca|could|would|should)(n't|nt), fail[s|ed], miss[es|ed],
    avoid[s|ed], refuse[s|d], too (far|late|slow)`,
  storey: 'storey[s], story, stories, floor[s], flight[s]',
};
