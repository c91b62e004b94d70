import type { ReactNode } from 'react';
import { referrerText, type Lead } from '#lib/domain/inquiries/lead';
import { answerSubject } from '#lib/domain/inquiries/mails';
import { tourTimeText } from '#lib/domain/inquiries/tour-times';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { dialled } from '#lib/domain/phone';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { placeOf, rentText, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';

function Facts({ facts, className }: { facts: Record<string, ReactNode>; className: string }) {
  return (
    <dl className={`grid gap-x-6 gap-y-2 text-sm ${className}`}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt className="text-muted">{label}</dt>
            <dd className="font-medium whitespace-pre-line wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** What the person sent. */
export function LeadMessage({ lead }: { lead: Lead }) {
  const { email, phone, notes, listings } = lead;
  const facts = {
    Email: (
      <a href={mailLink(email, answerSubject(lead))} className="link inline-block py-0.5">
        {email}
      </a>
    ),
    Phone: phone && (
      <a href={dialled(phone).isWhole ? callLink(phone) : undefined} className="link inline-block py-0.5">
        {phone}
      </a>
    ),
    Company: lead.company,
    'Move timing': lead.moveTiming,
    'Intended use': lead.intendedUse,
    'Preferred times, in New York': lead.tourTimes.map(tourTimeText).join('\n'),
  };
  return (
    <article className="rounded-md border bg-surface p-4">
      <Facts facts={facts} className="grid-cols-1 sm:grid-cols-2" />
      {notes && <p className="mt-4 border-l-2 border-brick pl-3 whitespace-pre-line wrap-anywhere">{notes}</p>}
      {listings.length > 0 && (
        <>
          <h2 className="mt-4 mb-1 text-sm text-muted">Spaces, as they stood when asked about</h2>
          <ul className="text-sm">
            {listings.map((listing, place) => (
              <li key={place} className="flex flex-wrap items-center gap-x-3 border-t py-1.5 last:pb-0">
                <a href={editListingPath(listing.id)} className="link min-w-0 py-0.5 font-semibold">
                  {titleOf(listing)}
                </a>
                <span className="mr-auto text-muted">
                  {placeOf(listing)}
                  {listing.asked && ` · Asked about as ${titleOf(listing.asked)}`}
                  {listing.isSample && ' · Sample'}
                </span>
                {[rentText(listing.rent), sizeText(listing.squareFeet), STATUS_LABELS[listing.status]].join(' · ')}
                {listing.questions && (
                  <p className="mt-1 w-full border-l-2 border-brick pl-3 whitespace-pre-line">
                    {listing.questions.join('\n')}
                  </p>
                )}
              </li>
            ))}
          </ul>
        </>
      )}
    </article>
  );
}

/** Text and not links, since a visitor's browser can claim any address. */
export function LeadFacts({ lead }: { lead: Lead }) {
  return (
    <section>
      <h2 className="mb-2 font-bold">How they found the site</h2>
      <Facts
        facts={{ 'Landing page': lead.landingPage ?? 'Unknown', Referrer: referrerText(lead) }}
        className="grid-cols-1"
      />
    </section>
  );
}
