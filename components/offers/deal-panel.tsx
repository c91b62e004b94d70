import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { seenFields } from '#components/conversations/message-form';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { adminPath } from '#lib/domain/applications/application';
import { newYorkDate } from '#lib/domain/calendar';
import { deskThreadPath, landlordThreadPath, type Side } from '#lib/domain/conversations/conversation';
import type { Thread } from '#lib/domain/conversations/shapes';
import { dateText } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { titleOf } from '#lib/domain/listings/wording';
import type { Deal } from '#lib/domain/offers/deal';
import { similarFacts } from '#lib/domain/offers/mails';
import { isSameSide, SIDE_NAMES, STATE_LABELS } from '#lib/domain/offers/offer';
import type { Offer } from '#lib/domain/offers/shapes';
import { askingTerms, termsSummary } from '#lib/domain/offers/terms';
import { OfferComparison } from './offer-comparison';
import { OfferForm } from './offer-form';
import { OfferMoves, Sharing } from './offer-moves';
import { OfferVersion } from './offer-version';

type Props = {
  thread: Thread;
  deal: Deal | null;
  reader: Side;
  action: FormAction;
  /** The address under which this reader downloads letters. */
  letters: string;
  /** A tenant's. */
  token?: string;
  /** A tenant's way on to the application. */
  children?: ReactNode;
};

const headingOf = ({ number, side }: Offer, reader: Side) =>
  `Offer ${number}, from ${side === reader ? 'you' : SIDE_NAMES[side]}`;

function SimilarSpaces({ spaces }: { spaces: Listing[] }) {
  if (spaces.length === 0) return null;
  return (
    <section aria-label="Similar spaces" className="rounded-md border bg-surface p-4">
      <h3 className="font-bold">This space is off the market. These are the most like it</h3>
      <ul className="mt-2 grid grid-cols-1 gap-2 text-sm wrap-anywhere sm:grid-cols-2">
        {spaces.map((space) => (
          <li key={space.id}>
            <a href={listingPath(space)} className="link inline-block py-0.5 font-semibold">
              {titleOf(space)}
            </a>
            <p className="text-muted">{similarFacts(space)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function formTitle(offer: Offer | undefined, reader: Side) {
  if (offer?.state === 'open') return isSameSide(offer.side, reader) ? 'Change your offer' : 'Counter';
  return offer ? 'Make a new offer' : 'Make an offer';
}

/** A conversation's offers, for any of its three sides. */
export function DealPanel({ thread, deal, reader, action, letters, token, children }: Props) {
  if (!deal || !thread.space) return null;
  const { offers, listing, market } = deal;
  const [offer, ...earlier] = offers;
  const today = newYorkDate(new Date());
  const sender = { action, fields: { ...seenFields(thread), ...(token && { token }) } };
  const shown = { market, slug: listing?.slug };
  const takesOffer = listing && deal.isForRent && !thread.isVoid && offer?.state !== 'accepted';
  const moving = { ...sender, deal, reader, letters, hasLandlord: Boolean(thread.landlordName) && !thread.isHeldBack };
  return (
    <>
      {(offer || takesOffer) && (
        <section id="offer" aria-label="Offer" className="grid grid-cols-1 gap-4 rounded-md border bg-surface p-4">
          {offer && (
            <>
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <h3 className="font-bold">{headingOf(offer, reader)}</h3>
                <Tag>{STATE_LABELS[offer.state]}</Tag>
                <p className="ml-auto text-sm text-muted">
                  {offer.state === 'open' ? (
                    `Open through ${dateText(offer.openUntil)}`
                  ) : (
                    <Moment at={offer.createdAt} />
                  )}
                </p>
              </div>
              <OfferVersion key={offer.id} offer={offer} before={earlier[0]} {...shown} />
              {children}
              {reader === 'desk' && deal.applicationId && (
                <Link href={adminPath({ id: deal.applicationId })} className="link w-fit py-0.5 text-sm">
                  The tenant’s application
                </Link>
              )}
              <OfferMoves {...moving} offer={offer} />
            </>
          )}
          {takesOffer && (
            <details key={`${thread.id} ${deal.newest}`}>
              <summary className="button w-fit cursor-pointer">{formTitle(offer, reader)}</summary>
              <OfferForm
                {...sender}
                from={offer?.terms ?? askingTerms(listing, thread.tenantName, today)}
                newest={deal.newest}
                today={today}
              >
                {!offer && 'It starts from the listing’s rent and term; the rest are only starting points. '}
                {deal.isTaken && 'Another offer stands accepted, so this would be a backup. '}
                {reader === 'tenant' && 'The landlord and the leasing desk may read all of it.'}
                {reader === 'desk' && 'The landlord reads all of it, now or after a hand-over.'}
              </OfferForm>
            </details>
          )}
          {earlier.map((version, index) => (
            <details key={version.id} className="border-t pt-2">
              <summary className="cursor-pointer py-1 text-sm">
                <span className="link font-semibold">{headingOf(version, reader)}</span>: {termsSummary(version.terms)}.{' '}
                <span className="text-muted">{STATE_LABELS[version.state]}</span>
              </summary>
              <div className="mt-2 grid grid-cols-1 gap-4">
                <OfferVersion offer={version} before={earlier[index + 1]} isEarlier {...shown} />
                {version.state === 'signed' && <Sharing {...moving} offer={version} />}
              </div>
            </details>
          ))}
        </section>
      )}
      <OfferComparison
        title="Compare the offers on this space"
        offers={deal.rivals}
        nameOf={({ tenantName }) => tenantName}
        hrefOf={reader === 'desk' ? deskThreadPath : landlordThreadPath}
      />
      <SimilarSpaces spaces={deal.similar} />
    </>
  );
}
