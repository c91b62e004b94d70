import type { AppliedFor, Invitation } from '#lib/domain/applications/application';
import type { Answers } from '#lib/domain/applications/form';
import type { Thread } from '#lib/domain/conversations/shapes';
import type { Terms } from './shapes';
import { lengthText } from './terms';

export type Applying = {
  space: AppliedFor;
  invitation: Invitation;
  /** Where it stands, once it is stored. It `isDue` while the tenant has yet to finish it. */
  sent: { title: string; isDue: boolean; href: string } | null;
};

/** What the deal and the inquiry already say. */
export function answersFrom(terms: Terms, { events }: Pick<Thread, 'events'>, today: string): Answers {
  const inquiry = events.findLast(({ inquiry }) => inquiry?.verdict)?.inquiry ?? events[0]?.inquiry;
  const [, firstName, lastName] = /^(.+?)(?: (\S+))?$/.exec(inquiry?.name ?? '') ?? [];
  const answers = {
    desiredLeaseLength: lengthText(terms.months),
    moveInDate: terms.start >= today ? terms.start : undefined,
    yourOffer: String(terms.rent),
    spaceUsage: inquiry?.intendedUse,
    businessName: terms.tenant === inquiry?.name ? undefined : terms.tenant,
    firstName,
    lastName,
    email: inquiry?.email,
    phone: inquiry?.phone,
  };
  return Object.fromEntries(Object.entries(answers).filter(([, answer]) => answer));
}
