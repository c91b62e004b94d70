import { z } from 'zod';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { proposalSchema, spaceTasksSchema, type Proposal } from '#lib/domain/spaces/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { isMember, type Actor, type Member } from '#lib/server/landlords/current-member';

export const PROPOSALS_PER_PAGE = 10;
const TASKS_SHOWN = 5;

const pageSchema = z.object({ total: z.number(), proposals: z.array(proposalSchema) });

type Among = { page?: number; take?: number; of_landlord?: string; of_listing?: string; wanted?: string };

/** A member finds only their landlord's. Those that wait come oldest first, and decided ones newest first. */
export function findProposals(actor: Actor, states: Proposal['state'][], among: Among = {}) {
  const { page = 1, take = PROPOSALS_PER_PAGE, ...narrowed } = among;
  const request = { states, skip: (page - 1) * take, take, as_member: isMember(actor), ...narrowed };
  return resultOf(actor.database.rpc('find_proposals', request), pageSchema);
}

/** One that waits, or was declined and can be sent again. */
export async function findOpenProposal(actor: Actor, id: unknown) {
  const wanted = z.guid().safeParse(id).data;
  return wanted ? (await findProposals(actor, ['waiting', 'declined'], { wanted })).proposals[0] : undefined;
}

export const countProposals = async (actor: Actor, state: Proposal['state'], of_landlord?: string) =>
  (await findProposals(actor, [state], { take: 0, of_landlord })).total;

export const findSpaceTasks = ({ database }: Member) =>
  resultOf(database.rpc('landlord_space_tasks', { stale_days: STALE_AFTER_DAYS, take: TASKS_SHOWN }), spaceTasksSchema);
