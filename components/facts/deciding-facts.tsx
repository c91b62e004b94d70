import { OverlayButton } from '#components/site/overlay-button';
import { factRows, quoted } from '#lib/domain/facts/fact-rows';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { titleOf } from '#lib/domain/listings/wording';
import { AskButton } from './ask-button';

/** What the lister states, in their words, and then what they do not. */
export function DecidingFacts({ listing }: { listing: Listing }) {
  const isUnknown = (row: { text: string | null; words: string[] }) => Number(!row.text && row.words.length === 0);
  const rows = factRows(listing).toSorted((a, b) => isUnknown(a) - isUnknown(b));
  const canAsk = !listing.isWithdrawn && listing.status !== 'leased';
  return (
    <>
      <dl className="grid gap-x-8 sm:grid-cols-2 [&_b]:font-medium [&_b]:whitespace-pre-line [&_b]:text-ink [&_small]:block [&_small]:text-sm">
        {rows.map(({ topic, label, text, words, isOpen }) => (
          <div key={topic} className="relative border-b py-2 pr-20 wrap-anywhere text-muted">
            <dt className="text-sm">{label}</dt>
            <dd>
              {text ? <b>{text.replaceAll('. ', '\n')}</b> : words.length === 0 && 'Unknown'}{' '}
              {words.length > 0 && <small>{quoted(words)}</small>}
              {canAsk && isOpen && <AskButton listingId={listing.id} title={titleOf(listing)} {...{ topic, label }} />}
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-3 text-sm text-muted">
        As the lister states them. We have not checked them.{' '}
        {canAsk && (
          <span className="noscript:hidden print:hidden">
            What you ask goes with{' '}
            <OverlayButton
              opens={{ name: 'inquiry', listings: [toSavedListing(listing)] }}
              className="link font-semibold"
            >
              your inquiry
            </OverlayButton>{' '}
            or tour request.
          </span>
        )}
      </p>
    </>
  );
}
