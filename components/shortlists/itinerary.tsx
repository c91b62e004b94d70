import clsx from 'clsx';
import { OwnTime } from '#components/tours/own-time';
import { listingPath } from '#lib/domain/listings/listing';
import { mapsQuery } from '#lib/domain/listings/links';
import { placeOf } from '#lib/domain/listings/wording';
import { isOn, type ItineraryStop } from '#lib/domain/shortlists/itinerary';
import { legText } from '#lib/domain/shortlists/legs';
import { clockText } from '#lib/domain/tours/wording';
import { DayMap } from './day-map';

const STATES = {
  proposed: 'Not booked yet',
  held: 'Held, not booked yet',
  booked: 'Booked',
  lapsed: 'Not booked: the hold has ended',
  cancelled: 'Cancelled',
};

function directionsUrl({ listing, way }: ItineraryStop) {
  const mode = way?.leg && !way.leg.ride ? 'walking' : 'transit';
  return (
    listing &&
    `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination: mapsQuery(listing), travelmode: mode })}`
  );
}

function Way({ way: { leg, spare } }: { way: NonNullable<ItineraryStop['way']> }) {
  return (
    <p className="my-1 ml-3.5 border-l-2 border-dashed border-edge py-2 pl-6 text-sm text-muted">
      {legText(leg)}.{' '}
      {spare < 0 ? (
        <b className="text-brick">
          You would be {leg ? 'about' : 'at least'} {-spare} min late. Move one of these tours.
        </b>
      ) : (
        `${spare} min ${leg ? 'to spare' : 'between the tours'}.`
      )}
    </p>
  );
}

function Stop({ stop }: { stop: ItineraryStop }) {
  const { number, title, listing, startsAt, endsAt, state, heldUntil, name, went } = stop;
  const directions = isOn(stop) && directionsUrl(stop);
  return (
    <div className={clsx('flex break-inside-avoid gap-3', !isOn(stop) && 'py-2 text-muted')}>
      <span
        className={clsx(
          'flex size-7 shrink-0 items-center justify-center rounded-full text-sm font-bold [print-color-adjust:exact]',
          isOn(stop) && 'bg-accent text-on-accent',
        )}
      >
        {number || null}
      </span>
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className={clsx('font-bold', !isOn(stop) && 'line-through')}>
          {clockText(startsAt)} to {clockText(endsAt)} <OwnTime at={startsAt} />
        </p>
        <p>
          {listing ? (
            <a href={listingPath(listing)} className="link">
              {title}
            </a>
          ) : (
            title
          )}
          {listing && <span className="text-muted">, {placeOf(listing)}</span>}
        </p>
        <p className={clsx('text-sm', state === 'booked' ? 'font-semibold text-good' : 'text-muted')}>
          {STATES[state]}
          {name && ` (${name})`}
          {went && `. ${went}`}
          {state === 'held' && heldUntil && `. Confirm it by ${clockText(heldUntil)}.`}
        </p>
      </div>
      {directions && state !== 'proposed' && (
        <a
          href={directions}
          target="_blank"
          rel="noreferrer"
          className="button button-small shrink-0 self-start print:hidden"
        >
          Directions<span className="sr-only"> to {title}, in Google Maps</span>
        </a>
      )}
    </div>
  );
}

export function Itinerary({ stops }: { stops: ItineraryStop[] }) {
  return (
    <div className="grid grid-cols-1 items-start gap-x-10 gap-y-4 md:grid-cols-[1fr_24rem]">
      <ol>
        {stops.map((stop) => (
          <li key={stop.key}>
            {stop.way && <Way way={stop.way} />}
            <Stop stop={stop} />
          </li>
        ))}
      </ol>
      <DayMap stops={stops} />
    </div>
  );
}
