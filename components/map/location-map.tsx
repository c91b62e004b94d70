import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import type { Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { boundsAround, type Point } from '#lib/domain/map/geometry';
import { mapUrl } from '#lib/domain/map/map-url';
import { APPROXIMATE_METERS } from '#lib/domain/map/pins';
import { BULLET_SIZE, SKETCH, sketchAround, TRACK_WIDTH } from '#lib/domain/map/sketch';
import { lineColors } from '#lib/domain/places/subway-lines';
import { MapCredit } from './map-credit';

const OPENING_METERS = 700;
const QUARTER_MILE_METERS = 402;

type Station = ReturnType<typeof sketchAround>['stations'][number];

function StationLabel({ station: { name, lines, x, label } }: { station: Station }) {
  if (!label) return null;
  const isLeft = label.x < x;
  const start = isLeft ? label.x + label.width - lines.length * BULLET_SIZE : label.x;
  return (
    <>
      <text x={isLeft ? label.x + label.width : label.x} y={label.y + 12} textAnchor={isLeft ? 'end' : undefined}>
        {name}
      </text>
      {lines.map((line, index) => (
        <g
          key={line}
          transform={`translate(${start + (index + 0.5) * BULLET_SIZE} ${label.y + 23})`}
          className="sketch-bullet"
        >
          <circle r={7} fill={lineColors(line).background} />
          <text y={3.3} fill={lineColors(line).text}>
            {line}
          </text>
        </g>
      ))}
    </>
  );
}

function Sketch({ center, isApproximate }: { center: Point; isApproximate: boolean }) {
  const { city, beyond, tracks, stations, names } = sketchAround(center);
  const { width, height, metersPerPixel } = SKETCH;
  return (
    <svg
      aria-hidden
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      height={height}
      className="sketch"
    >
      <path d={beyond} className="fill-land-beyond" />
      <path d={city} fillRule="evenodd" className="fill-land" />
      {isApproximate && <circle r={Math.round(APPROXIMATE_METERS / metersPerPixel)} className="sketch-area" />}
      <g fill="none" strokeWidth={TRACK_WIDTH}>
        {tracks.map(([color, path]) => (
          <path key={color} d={path} stroke={color} />
        ))}
      </g>
      <g className="sketch-places">
        {names.map(({ name, kind, x, y }) => (
          <text key={name} x={x} y={y} className={kind === 'water' ? 'stroke-none normal-case italic' : undefined}>
            {name}
          </text>
        ))}
      </g>
      <path
        d={stations.map(({ x, y }) => `M${x - 3.5} ${y}a3.5 3.5 0 1 0 0-.1z`).join('')}
        className="sketch-stations"
      />
      <g className="sketch-labels">
        {stations.map((station) => (
          <StationLabel key={station.id} station={station} />
        ))}
      </g>
      {!isApproximate && (
        <path
          d="M0 0C-4-8-13-14-13-24a13 13 0 0 1 26 0C13-14 4-8 0 0zM-4.5-24a4.5 4.5 0 1 0 0-.1z"
          className="sketch-pin"
        />
      )}
    </svg>
  );
}

type Props = {
  latitude: number;
  longitude: number;
  name: string;
  isApproximate?: boolean;
  filters?: Filters;
};

/** A small map that is drawn on the server and needs no script. It links to /map, with this place's pin open. */
export function LocationMap({ latitude, longitude, name, isApproximate = false, filters = {} }: Props) {
  const center: Point = [longitude, latitude];
  return (
    <figure>
      <Link
        href={mapUrl(filters, { bounds: boundsAround(center, OPENING_METERS), pin: [...center, ...center] })}
        rel="nofollow"
        className="group relative block overflow-hidden rounded-md border hover:border-edge"
      >
        <Sketch center={center} isApproximate={isApproximate} />
        <span className="button button-small absolute right-2.5 bottom-2.5 bg-surface group-hover:border-ink">
          <Icon name="map" /> Open the map<span className="sr-only"> at {name}</span>
        </span>
        <span
          aria-hidden
          className="absolute bottom-2.5 left-2.5 border-b-2 border-muted bg-land/80 text-center text-xs text-muted"
          style={{ width: Math.round(QUARTER_MILE_METERS / SKETCH.metersPerPixel) }}
        >
          ¼ mile
        </span>
      </Link>
      <figcaption className="mt-1.5 text-sm text-muted">
        {isApproximate && 'Approximate location: the circle marks the middle of the area, not the building. '}
        <MapCredit className="text-xs" />
      </figcaption>
    </figure>
  );
}

export function ListingLocation({ listing }: { listing: Listing }) {
  const { mapLatitude: latitude, mapLongitude: longitude, isApproximate } = listing;
  if (latitude === null || longitude === null) return null;
  return (
    <section>
      <h2 className="title-group mb-3">Location</h2>
      <LocationMap
        {...{ latitude, longitude, isApproximate }}
        name={listing.address}
        filters={listing.status === 'leased' ? { availability: 'leased' } : {}}
      />
    </section>
  );
}
