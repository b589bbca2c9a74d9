import type { Chain, Situation } from './chain.ts';
import type { Fall, Opportunity } from './fall.ts';
import type { Health } from './health.ts';
import type { NoticeList } from './notice-list.ts';
import type { Step } from './results.ts';
import type { Basis, Plan } from './ruleset.ts';
import type { Outcome, Stage } from './stage.ts';

/** One creature's fall, with all that is needed to roll it or to work out its odds. */
export interface PreparedFall {
  readonly fall: Fall;
  readonly health: Health | undefined;
  readonly notices: NoticeList;
  /** How the falls of the others can go. The chain holds them all. */
  readonly situations: readonly Situation[];
  readonly plan: Plan;
  /** The plan's stages, with the rules that hold under every ruleset worked in. */
  readonly stages: readonly Stage[];
  readonly chain: Chain;
  readonly cap: Plan['cap'];
  /** How far the creature falls if nothing that it tries works. */
  readonly distance: number;
  /** Steps about the scene itself, such as how metres became feet. */
  readonly opening: readonly Step[];
  /** The reactions that were open to the creature. `fall.spent` has those that it takes. */
  readonly open: readonly Opportunity[];
  basisOf(clause: string): Basis;
  /** Stages that asked the referee nothing. Being pure, they come out the same on every roll. */
  known?: Map<object, { readonly outcome: Outcome; readonly steps: readonly Step[] }>;
}
