import { leadPath } from '#lib/domain/inquiries/lead';
import { titleOf } from '#lib/domain/listings/wording';
import type { Conversation, ConversationEvent } from './shapes';

/** Who writes, and who reads. */
export type Side = 'tenant' | 'desk' | 'landlord';

export const MESSAGE_LENGTH = 10_000;
/** For one tenant, one landlord, or the whole desk. */
export const MESSAGES_PER_HOUR = { tenant: 120, landlord: 1000, desk: 1000 };

export const LINK_DAYS = 30;
export const LINK_MAILS_PER_DAY = 3;

export const LOST_LINK_PAGE = '/my';
export const MESSAGES_PAGE = '/landlord/messages';

export const tenantPath = (token: string, conversationId?: string) =>
  `${LOST_LINK_PAGE}/${token}${conversationId ? `?c=${conversationId}` : ''}`;
export const landlordThreadPath = ({ id }: Pick<Conversation, 'id'>) => `${MESSAGES_PAGE}/${id}`;
export const deskThreadPath = ({ id, leadId }: Pick<Conversation, 'id' | 'leadId'>) =>
  `${leadPath(leadId ?? '')}?c=${id}`;

export const subjectOf = ({ space }: Pick<Conversation, 'space'>) => (space ? titleOf(space) : 'General question');

export const DESK_NAME = 'Leasing desk';

/** `author` is given only to the writer's own side and to the desk. */
export function writerOf(event: ConversationEvent, { tenantName }: Conversation, reader: Side) {
  if (event.side === 'tenant') return event.inquiry?.name ?? (reader === 'tenant' ? 'You' : tenantName);
  const party = event.side === 'desk' ? DESK_NAME : (event.landlordName ?? 'A former landlord');
  return event.author ? `${party} (${event.author})` : party;
}

/** What a form sends back, so that an answer settles only what its writer saw. */
export const lastPosition = (events: ConversationEvent[]) => Math.max(0, ...events.map(({ position }) => position));
