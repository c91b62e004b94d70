import { Form } from '#components/forms/form';
import { Link } from '#components/ui/link';
import type { FormAction } from '#lib/domain/forms/outcome';
import { isDoubtfulRate, listingPath, type Listing } from '#lib/domain/listings/listing';
import { placeOf, rateText, shownStatus, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';

type Props = { listing: Listing; isSet: boolean; action: FormAction };

/** An admin's switch for one listing's includeInComps. */
export function ChoiceRow({ listing, isSet, action }: Props) {
  const { includeInComps, rentPerSqFt } = listing;
  const title = titleOf(listing);
  const facts = [
    placeOf(listing),
    STATUS_LABELS[shownStatus(listing)],
    sizeText(listing.squareFeet),
    rentPerSqFt && rateText(rentPerSqFt),
  ];
  return (
    <li className="flex items-center gap-3 py-2">
      <div className="min-w-0 flex-1 text-sm">
        <Link href={listingPath(listing)} className="text-base font-semibold hover:text-accent">
          {title}
        </Link>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        {(rentPerSqFt === null || isDoubtfulRate(listing.rentPerSqFt)) && (
          <p className="text-muted">Not used either way until it has a plausible rent and a size.</p>
        )}
      </div>
      <Form action={action} className="flex flex-col items-end text-sm sm:flex-row-reverse sm:items-center sm:gap-4">
        <input type="hidden" name="target" value={listing.id} />
        <button
          name="choice"
          value={includeInComps ? 'exclude' : 'include'}
          role="switch"
          aria-checked={includeInComps}
          aria-label={`Use ${title} as a comparable`}
          className="group flex min-h-11 items-center"
        >
          <span className="flex h-6 w-11 rounded-full bg-edge p-0.5 group-aria-checked:justify-end group-aria-checked:bg-accent">
            <span className="size-5 rounded-full bg-surface" />
          </span>
        </button>
        {isSet ? (
          <button name="choice" value="default" className="link py-1">
            Reset<span className="sr-only"> {title}</span>
          </button>
        ) : (
          <span className="text-muted">Default</span>
        )}
      </Form>
    </li>
  );
}
