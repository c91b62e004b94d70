import { Icon } from '#components/ui/icon';
import { dateText } from '#lib/domain/format';
import { PUBLIC_FIELDS, type PublicName } from '#lib/domain/listings/field-lists';
import type { Listing } from '#lib/domain/listings/listing';
import { shownValue } from '#lib/domain/listings/listing-text';
import { rateText, rentText, sizeText, TYPE_LABELS } from '#lib/domain/listings/wording';
import { SubwayBullets, walkText } from './subway';

const NOT_STATED = 'Not stated';

export function ListingFacts({ listing }: { listing: Listing }) {
  const { petFriendly, rentPerSqFt, floors } = listing;
  const facts: Record<string, string | false | null> = {
    'Monthly rent': rentText(listing.rent),
    'Rent per sq ft': rentPerSqFt !== null && rateText(rentPerSqFt),
    Size: sizeText(listing.squareFeet),
    Type: TYPE_LABELS[listing.type],
    Unit: listing.unit,
    Floor: listing.floor,
    Floors: floors !== null && floors > 1 && String(floors),
    'Available from': listing.availableDate ? dateText(listing.availableDate) : listing.statusNote,
    'Lease term': listing.leaseTerm,
    Pets: petFriendly === null ? NOT_STATED : petFriendly ? 'Pet friendly' : 'No pets',
    ...Object.fromEntries(
      PUBLIC_FIELDS.flatMap((field) =>
        field.fact ? [[field.fact, shownValue(field, listing[field.name as PublicName])]] : [],
      ),
    ),
  };
  return (
    <dl className="grid gap-x-8 sm:grid-cols-2">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="flex justify-between gap-4 border-b py-2.5">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="min-w-0 text-right font-medium">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Amenities({ amenities }: Pick<Listing, 'amenities'>) {
  return (
    <ul className="grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-3">
      {amenities.map((amenity) => (
        <li key={amenity} className="flex gap-2">
          <Icon name="check" className="mt-0.5 text-accent" /> <span className="min-w-0">{amenity}</span>
        </li>
      ))}
    </ul>
  );
}

export function Transit({ subway, ferry }: Pick<Listing, 'subway' | 'ferry'>) {
  const stops = [
    ...(subway ? [subway, ...subway.alternativeStations] : []).map((stop) => ({
      ...stop,
      name: stop.station,
      mark: <SubwayBullets lines={stop.lines} />,
    })),
    ...(ferry
      ? [
          {
            ...ferry,
            name: [`Ferry from ${ferry.dock}`, ferry.route].filter(Boolean).join(', '),
            mark: <Icon name="ferry" />,
          },
        ]
      : []),
  ];
  return (
    <ul>
      {stops.map((stop, index) => (
        <li key={index} className="flex flex-wrap items-center gap-x-2 border-b py-2.5">
          {stop.mark}
          <span className="min-w-0 flex-1 basis-32 font-medium">{stop.name}</span>
          <span className="text-sm text-muted">{walkText(stop)}</span>
        </li>
      ))}
    </ul>
  );
}
