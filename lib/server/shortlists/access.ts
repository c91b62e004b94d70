import { Refusal } from '#lib/domain/refusal';
import { CHANGES_PER_MINUTE } from '#lib/domain/shortlists/limits';
import type { Role } from '#lib/domain/shortlists/pages';
import { openedSchema } from '#lib/domain/shortlists/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readToken, signToken } from '#lib/server/http/tokens';
import { countRequest } from '#lib/server/http/visitor';
import { currentListKey } from '#lib/server/listings/list-cookie';

const PURPOSE = 'shortlist';

export const tokenFor = (list: string, link: Role, round: number) => signToken(PURPOSE, [list, link, round].join(' '));

/** What this link lets this browser do. Null for a token that is forged or ended, or whose list has gone. */
export async function openShortlist(given: unknown) {
  const token = typeof given === 'string' ? given : '';
  const [list, link, round] = readToken(PURPOSE, token)?.split(' ') ?? [];
  if (!list || !link) return null;
  const browser = await currentListKey();
  const request = { list, link, link_round: Number(round), browser };
  const opened = await resultOf(serviceClient().rpc('open_shortlist', request), openedSchema);
  return opened && { ...opened, list, token, browser, isByOwnersLink: link === 'owner' && opened.isLinkLive };
}

export type Access = NonNullable<Awaited<ReturnType<typeof openShortlist>>>;

export async function requireReader(token: unknown) {
  const access = await openShortlist(token);
  if (!access) throw new Refusal('This link no longer works. Ask the list’s owner for a new one.', { status: 403 });
  return access;
}

export async function requireEditor(token: unknown) {
  const access = await requireReader(token);
  if (access.role === 'viewer') throw new Refusal('This link is read-only.', { status: 403 });
  // Each role has its own count, so a busy team cannot keep the owner from ending its link.
  await countRequest('shortlist-change', `${access.list} ${access.role}`, CHANGES_PER_MINUTE, 1);
  return access;
}

export async function requirePerson(token: unknown) {
  const { personId, ...access } = await requireEditor(token);
  if (!personId) throw new Refusal('Choose your name first, at the top of the page.', { status: 403 });
  return { ...access, personId };
}

export async function requireOwner(token: unknown) {
  const access = await requireEditor(token);
  if (access.role !== 'owner') throw new Refusal('Only the list’s owner can do that.', { status: 403 });
  return access;
}

/** The links that its holder may pass on. Null for one that is ended, or not theirs to see. */
export function linksOf({ list, role, rounds, has }: Access) {
  const token = (link: Role, isShown: boolean) => (isShown ? tokenFor(list, link, rounds[link]) : null);
  return {
    owner: token('owner', role === 'owner'),
    editor: token('editor', role !== 'viewer' && has.editor),
    viewer: token('viewer', role !== 'viewer' && has.viewer),
  };
}
