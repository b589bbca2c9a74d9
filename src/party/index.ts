export { type ApplyOptions, applyFall } from './apply-fall.ts';
export { conditionOf, type DamageOptions, damage, type RulesInForce } from './damage.ts';
export { type HealOptions, heal } from './heal.ts';
export {
  type Counters,
  type CreatureHealth,
  type HealthAndCondition,
  healthText,
  isHealthKey,
  stateTexts,
} from './health.ts';
export { type ChangeOptions, isApplied, type PartyUpdate, undo } from './log.ts';
export { type AddOptions, addMembers, type EditOptions, editMember, removeMember, removeMonsters } from './members.ts';
export { type LogEntry, type Member, type MemberChange, type Party, readParty } from './party.ts';
export { findCreatures, type PartyCreature, partyCreatures } from './roster.ts';
export { identify, sceneFor } from './scene-for.ts';
