import { SIZE_EDGES } from '#lib/domain/analytics/demand';
import type { Period } from '#lib/domain/analytics/period';
import { POSTS_ON_A_PAGE } from '#lib/domain/wanted/limits';
import { unmetDemandSchema, type BoardTab, type DeskPosts } from '#lib/domain/wanted/shapes';
import { BUDGET_TOPS } from '#lib/domain/wanted/unmet-demand';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { WANTED } from './schemas';

const pageOf = (page: number, take: number) => ({ skip: (page - 1) * take, take });

export const readBoard = (actor: Actor, tab: BoardTab, page = 1, take = POSTS_ON_A_PAGE) =>
  resultOf(actor.database.rpc('wanted_board', { as_desk: !isMember(actor), tab, ...pageOf(page, take) }), WANTED.board);

export const readDeskPosts = (database: Client, tab: keyof DeskPosts['counts'], page = 1, take = POSTS_ON_A_PAGE) =>
  resultOf(database.rpc('desk_wanted_posts', { tab, ...pageOf(page, take) }), WANTED.deskPosts);

export const readTenantPosts = (tenant: { id: string }) =>
  resultOf(serviceClient().rpc('tenant_wanted_posts', { tenant: tenant.id }), WANTED.tenantPosts);

export const readUnmetDemand = (database: Client, { from, to }: Period) =>
  resultOf(
    database.rpc('unmet_demand', { first_day: from, last_day: to, size_edges: SIZE_EDGES, budget_tops: BUDGET_TOPS }),
    unmetDemandSchema,
  );
