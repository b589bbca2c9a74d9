export { type ApplyOptions, applyFall, type HealOptions, heal } from './damage.ts';
export { type CreatureHealth, healthText } from './health.ts';
export { isApplied, type PartyUpdate, undo } from './log.ts';
export { addMembers, type EditOptions, editMember, removeMember } from './members.ts';
export {
  findCreatures,
  type LogEntry,
  type Member,
  type MemberChange,
  type Party,
  type PartyCreature,
  partyCreatures,
  readParty,
} from './party.ts';
export { sceneFor } from './scene-for.ts';
