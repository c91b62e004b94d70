import { NumberInput } from '#components/costs/number-input';
import { Choice, NEIGHBORHOOD_CHOICES } from '#components/records/records-form';
import { TextField } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { SIZE_FIELD, type ComparablesRequest } from '#lib/domain/comparables/read-request';
import { plural } from '#lib/domain/format';
import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import { placeOf, rateText, sizeText, titleOf, TYPE_LABELS } from '#lib/domain/listings/wording';
import type { ListingPage } from '#lib/domain/search/results';

const PANEL = 'min-w-0 rounded-md border bg-surface p-4 sm:p-5';

export function ListingPicker({ q, found }: { q: string; found: ListingPage }) {
  return (
    <section aria-labelledby="pick" className={PANEL}>
      <h2 id="pick" className="title-group mb-3">
        Pick a listing
      </h2>
      <form method="get" action="/comparables#pick" className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          key={q}
          label="Street or neighborhood"
          name="q"
          type="search"
          defaultValue={q}
          maxLength={MAX_QUERY_LENGTH}
        />
        <button className="button button-ink">
          <Icon name="search" /> Find
        </button>
      </form>
      <ul className="mt-2 divide-y">
        {found.listings.map((listing) => (
          <li key={listing.id}>
            <Link
              href={`/comparables?listing=${listing.slug}#report`}
              rel="nofollow"
              className="flex items-center justify-between gap-3 py-2 text-sm hover:text-accent"
            >
              <span className="min-w-0">
                <span className="block font-semibold">{titleOf(listing)}</span>{' '}
                <span className="text-muted">
                  {[
                    placeOf(listing),
                    sizeText(listing.squareFeet),
                    listing.rentPerSqFt && rateText(listing.rentPerSqFt),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <Icon name="chevron-right" />
            </Link>
          </li>
        ))}
      </ul>
      <p className="mt-1 text-sm text-muted empty:hidden">
        {found.total === 0 &&
          (q ? `No listing with a size matches “${q}”.` : 'No listing with a rent and a size is on the site yet.')}
        {q &&
          found.total > found.listings.length &&
          `The first ${found.listings.length} of ${plural(found.total, 'listing')}. Add words to narrow them.`}
      </p>
    </section>
  );
}

export function AddressForm({ request }: { request: ComparablesRequest }) {
  return (
    <section aria-labelledby="enter" className={PANEL}>
      <h2 id="enter" className="title-group mb-3">
        Or enter an address and size
      </h2>
      <form
        method="get"
        key={JSON.stringify(request)}
        action="/comparables#report"
        className="grid grid-cols-2 items-end gap-3"
      >
        <div className="col-span-2">
          <TextField
            label="Address"
            name="address"
            required={false}
            defaultValue={request.address}
            placeholder="20 Jay St, Brooklyn, NY 11201"
            maxLength={MAX_QUERY_LENGTH}
          />
        </div>
        <NumberInput name="size" field={SIZE_FIELD} value={request.size} />
        <Choice
          name="type"
          label="Type"
          chosen={request.type ?? undefined}
          blank="Any"
          choices={Object.entries(TYPE_LABELS)}
        />
        <div className="col-span-2 grid items-end gap-3 sm:grid-cols-2">
          <Choice
            name="neighborhood"
            label="Neighborhood"
            chosen={request.neighborhood ?? undefined}
            blank="From the address"
            choices={NEIGHBORHOOD_CHOICES}
          />
          <button className="button button-primary">Find comparables</button>
        </div>
      </form>
    </section>
  );
}
