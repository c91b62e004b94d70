import type { Card } from '#lib/domain/listings/card';
import { sizeText } from '#lib/domain/listings/wording';

const FRAME = { width: 360, height: 172 };
/** Where the floor's lower left corner is, and the most room that it may take. */
const FLOOR = { x: 16, y: 138, width: 216, height: 96 };
const GAP = 14;
const SMALLEST_HEIGHT = 64;

/** Things that every New Yorker knows the size of, in feet, and the sizes that each is drawn beside. */
const YARDSTICKS = [
  { upTo: 600, name: 'Desk', length: 5, depth: 2.5, pixelsPerFoot: 5.8, color: '#B98A55' },
  { upTo: 3000, name: 'Taxi', length: 16, depth: 6, pixelsPerFoot: 2.6, color: '#F6BC26' },
  { upTo: Infinity, name: 'Subway car', length: 60, depth: 10, pixelsPerFoot: 1.4, color: '#A7A9AC' },
];

const round = (value: number) => Math.round(value * 10) / 10;

function Floor({ squareFeet }: { squareFeet: number }) {
  const { name, length, depth, pixelsPerFoot, color } = YARDSTICKS.find(({ upTo }) => squareFeet <= upTo)!;
  const deep = Math.sqrt((squareFeet * FLOOR.height) / FLOOR.width);
  const scale = Math.min(Math.max(pixelsPerFoot * deep, SMALLEST_HEIGHT), FLOOR.height) / deep;
  const [width, height] = [round((squareFeet / deep) * scale), round(deep * scale)];
  const beside = FLOOR.x + width + GAP;
  return (
    <>
      <rect x={FLOOR.x} y={FLOOR.y - height} {...{ width, height }} className="scale-floor" />
      <rect
        x={beside}
        y={round(FLOOR.y - depth * scale)}
        width={round(length * scale)}
        height={round(depth * scale)}
        rx={1.5}
        fill={color}
        className="stroke-ink"
      />
      <text x={beside} y={round(FLOOR.y - depth * scale) - 6}>
        {name}, {length} ft
      </text>
    </>
  );
}

/** In place of a photo: the space's area, to scale. Its shape is not known, and the caption says so. */
export function ScaleDrawing({ listing: { squareFeet, neighborhood, borough } }: { listing: Card }) {
  const label = squareFeet ? `No photo. ${sizeText(squareFeet)} drawn to scale` : 'No photo';
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
      preserveAspectRatio="xMinYMax meet"
      className="scale-drawing"
    >
      {squareFeet ? (
        <Floor squareFeet={squareFeet} />
      ) : (
        <text x={FLOOR.x} y={FLOOR.y - 8} className="fill-ink text-[26px] font-extrabold tracking-tight">
          {neighborhood ?? borough ?? 'New York'}
        </text>
      )}
      <text x={FLOOR.x} y={FRAME.height - 13}>
        {squareFeet ? 'No photo. Area to scale, not a floor plan' : 'No photo'}
      </text>
    </svg>
  );
}
