import { plural } from '#lib/domain/format';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';
import { LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { DESK_NAME, deskThreadPath, subjectOf, writerOf, type Side } from './conversation';
import { inquiryFacts, linkNote } from './wording';
import type { Conversation, ConversationEvent, Thread } from './shapes';
import { isStep, STEP_LABELS } from './steps';

/** One mail names at most so many conversations. */
export const MAILED_CONVERSATIONS = 20;

const andMore = (total: number, shown: number, url: string) =>
  total > shown && `And ${plural(total - shown, 'more conversation')}: ${url}`;

/** Marked as quoted, so that nobody's words can pass for the site's. */
const quoted = (text: string) => text.replace(/^/gm, '> ');

function eventText(event: ConversationEvent, thread: Thread, reader: Side) {
  if (isStep(event.kind)) return event.body;
  if (event.kind === 'handed')
    return blocks(
      'The leasing desk has handed you this conversation.',
      thread.last?.side === 'tenant' &&
        thread.last.kind !== 'step' &&
        thread.last.excerpt &&
        `The tenant’s latest words begin:\n${quoted(thread.last.excerpt)}`,
    );
  const writer = writerOf(event, thread, reader);
  return [
    event.inquiry ? `${KIND_LABELS[event.inquiry.kind]} from ${writer}` : `${writer} wrote:`,
    ...(event.inquiry ? inquiryFacts(event.inquiry).map((fact) => fact.join(': ')) : []),
    event.body && quoted(event.body),
    event.attachments.length > 0 && `Attached, on the page: ${event.attachments.map(({ name }) => name).join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function newsSubject([first]: [Thread, ...Thread[]], total: number, reader: Side) {
  if (total > 1) return reader === 'tenant' ? `New messages about ${total} spaces` : `News in ${total} conversations`;
  const step = first.events.map(({ kind }) => kind).findLast(isStep);
  if (step) return `${STEP_LABELS[step]}: ${subjectOf(first)}${reader === 'tenant' ? '' : ` (${first.tenantName})`}`;
  const about = first.space ? ` about ${subjectOf(first)}` : '';
  if (reader === 'tenant') return `New message${about}`;
  const newest = first.events.at(-1);
  const what = newest?.inquiry ? KIND_LABELS[newest.inquiry.kind] : newest?.kind === 'handed' ? 'Inquiry' : 'Message';
  return `${what} from ${first.tenantName}${about}`;
}

type News = {
  reader: Side;
  /** Null for the desk. */
  address: string | null;
  threads: [Thread, ...Thread[]];
  total: number;
  /** Of one conversation, or of the list. */
  urlOf(thread?: Thread): string;
};

export function newMessages({ reader, address, threads, total, urlOf }: News, settings: SiteSettings): Mail {
  const desk = leasingDesk(threads[0].brand, settings);
  return {
    from: desk,
    to: address ? { name: '', address } : desk,
    replyTo: desk,
    subject: newsSubject(threads, total, reader),
    text: blocks(
      ...threads.flatMap((thread) => [
        reader === 'tenant' ? subjectOf(thread) : `${thread.tenantName}: ${subjectOf(thread)}`,
        ...thread.events.map((event) => eventText(event, thread, reader)),
        `Read and answer: ${urlOf(thread)}`,
      ]),
      andMore(total, threads.length, urlOf()),
      reader !== 'desk' && `A reply to this mail goes to ${desk.name}, and is not added to the conversation.`,
      reader === 'tenant' && linkNote,
    ),
  };
}

export function overdueTenants(
  conversations: [Conversation, ...Conversation[]],
  total: number,
  settings: SiteSettings,
  siteUrl: string,
): Mail {
  const desk = leasingDesk(conversations[0].brand, settings);
  const holder = ({ landlordName, isHeldBack }: Conversation) =>
    isHeldBack ? `Not confirmed, so ${landlordName} has not seen it` : `${landlordName ?? DESK_NAME} to answer`;
  return {
    from: desk,
    to: desk,
    replyTo: desk,
    subject: `${plural(total, 'conversation')} unanswered for two working days`,
    text: blocks(
      ...conversations.map(
        (late) => `${late.tenantName}: ${subjectOf(late)}\n${holder(late)}\n${siteUrl}${deskThreadPath(late)}`,
      ),
      andMore(total, conversations.length, `${siteUrl}${LEADS_PAGE}?view=unanswered`),
      'You are told once of each wait.',
    ),
  };
}

export function tenantLink(address: string, url: string, brand: string, settings: SiteSettings): Mail {
  const desk = leasingDesk(brand, settings);
  return {
    from: desk,
    to: { name: '', address },
    replyTo: desk,
    subject: `Your link to your conversations at ${desk.name}`,
    text: blocks(
      `Read and answer your conversations here:\n${url}`,
      linkNote,
      'If you did not ask for it, ignore this mail.',
    ),
  };
}
