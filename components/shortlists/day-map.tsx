import { MapCredit } from '#components/map/map-credit';
import { centerOf, sizeInMeters, union, type Bounds, type Point } from '#lib/domain/map/geometry';
import { groundAround } from '#lib/domain/map/sketch';
import { isOn, type ItineraryStop } from '#lib/domain/shortlists/itinerary';
import { exactPosition } from '#lib/domain/shortlists/legs';

const [WIDTH, HEIGHT, MARGIN] = [380, 300, 40];
const CLOSEST_METERS_PER_PIXEL = 3;
const PIN = 24;

/** The day's tours by number. It is drawn on the server, so it needs no script and it prints. */
export function DayMap({ stops }: { stops: ItineraryStop[] }) {
  const on = stops.filter(isOn);
  const placed = on.flatMap(({ number, listing }) => {
    const position = exactPosition(listing);
    return position ? { number, point: [position.longitude, position.latitude] as Point } : [];
  });
  if (placed.length === 0) return null;
  const bounds = placed.map(({ point }): Bounds => [...point, ...point]).reduce(union);
  const [across, up] = sizeInMeters(bounds);
  const metersPerPixel = Math.max(CLOSEST_METERS_PER_PIXEL, across / (WIDTH - 2 * MARGIN), up / (HEIGHT - 2 * MARGIN));
  const { city, beyond, tracks, pixelOf } = groundAround(centerOf(bounds), {
    width: WIDTH,
    height: HEIGHT,
    metersPerPixel,
  });

  const pixels = placed.map(({ point }) => pixelOf(point).map(Math.round) as Point);
  // Tours that would cover each other share a pin.
  const pins: { x: number; y: number; numbers: number[] }[] = [];
  pixels.forEach(([x, y], index) => {
    const near = pins.find((pin) => Math.hypot(pin.x - x, pin.y - y) < PIN);
    (near ?? pins[pins.push({ x, y, numbers: [] }) - 1]!).numbers.push(placed[index]!.number);
  });
  return (
    <figure className="break-inside-avoid print:max-w-sm">
      <svg
        role="img"
        aria-label="A map of the tours, numbered as in the list"
        viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`}
        className="sketch rounded-md border [print-color-adjust:exact]"
      >
        <path d={beyond} className="fill-land-beyond" />
        <path d={city} fillRule="evenodd" className="fill-land" />
        <g fill="none" strokeWidth={2} opacity={0.5}>
          {tracks.map(([color, path]) => (
            <path key={color} d={path} stroke={color} />
          ))}
        </g>
        <polyline points={pixels.join(' ')} fill="none" strokeWidth={2} strokeDasharray="5 4" className="stroke-ink" />
        {pins.map(({ x, y, numbers }) => {
          const width = PIN + (numbers.length - 1) * 14;
          return (
            <g key={numbers[0]} transform={`translate(${x} ${y})`}>
              <rect x={-width / 2} y={-PIN / 2} width={width} height={PIN} rx={PIN / 2} className="sketch-pin" />
              <text y={4.5} textAnchor="middle" className="fill-on-accent text-[13px] font-bold">
                {numbers.join(', ')}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption className="mt-1.5 text-xs text-muted">
        The dashes show the order, not the route.{' '}
        {placed.length < on.length && 'A space whose exact position is not known has no pin. '}
        <MapCredit />
      </figcaption>
    </figure>
  );
}
