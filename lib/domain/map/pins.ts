import { count, dollars, plural } from '#lib/domain/format';
import {
  METERS_PER_DEGREE_EAST,
  METERS_PER_DEGREE_NORTH,
  metersPerPixel,
  offsetInMeters,
  sizeInMeters,
  union,
  type Bounds,
} from './geometry';
import type { Pin } from './shapes';

export const MIN_ZOOM = 9;
export const MAX_ZOOM = 18;
/** An approximate listing is drawn as an area of about this radius. */
export const APPROXIMATE_METERS = 400;

/** The room that a pin's label needs, in pixels. */
const PIN_ROOM = { width: 104, height: 46 };
const MAX_CELLS = 2500;

/** Meters to a pixel. It moves in steps, so that pins hold still, and never asks for more cells than a screen holds. */
export function pinScale(bounds: Bounds, zoom: number) {
  const [width, height] = sizeInMeters(bounds);
  const finest = Math.sqrt((width * height) / (MAX_CELLS * PIN_ROOM.width * PIN_ROOM.height));
  return Math.max(metersPerPixel(Math.floor(zoom * 4) / 4), finest);
}

/** In degrees. Half a label, since `mergeOverlapping` finishes the work with less regard for the grid's lines. */
export const cellSize = (scale: number) => ({
  width: (PIN_ROOM.width * scale) / 2 / METERS_PER_DEGREE_EAST,
  height: (PIN_ROOM.height * scale) / METERS_PER_DEGREE_NORTH,
});

/** Each pin takes in the smaller ones that its label would touch, and stays where it is. */
export function mergeOverlapping(cells: Pin[], scale: number) {
  const pins: Pin[] = [];
  for (const cell of cells.toSorted(
    (a, b) => b.count - a.count || a.point[0] - b.point[0] || a.point[1] - b.point[1],
  )) {
    const touched = pins.find(({ point }) => {
      const [east, north] = offsetInMeters(point, cell.point);
      return Math.abs(east) < PIN_ROOM.width * scale && Math.abs(north) < PIN_ROOM.height * scale;
    });
    if (!touched) {
      pins.push({ ...cell });
      continue;
    }
    const rents = [touched.lowestRent, cell.lowestRent].filter((rent) => rent !== null);
    touched.count += cell.count;
    touched.bounds = union(touched.bounds, cell.bounds);
    touched.isApproximate &&= cell.isApproximate;
    touched.lowestRent = rents.length > 0 ? Math.min(...rents) : null;
  }
  return pins;
}

/** Whether zooming in would part a pin's listings. If not, it opens as a list. */
export function canSplit({ bounds }: Pin, zoom: number) {
  const [width, height] = sizeInMeters(bounds);
  const scale = metersPerPixel(MAX_ZOOM);
  return zoom < MAX_ZOOM - 0.01 && (width >= PIN_ROOM.width * scale || height >= PIN_ROOM.height * scale);
}

const BLOCK_ZOOM = 15;

/** Pressing a pin always goes closer, but not so close at once that the surroundings are lost. */
export const splitZoom = (current: number, fitting: number) =>
  Math.min(Math.max(fitting, current + 0.5), Math.max(BLOCK_ZOOM, current + 1.5));

const compact = (value: number) =>
  value.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1, roundingMode: 'floor' });

export const pinCount = (pin: Pin) => (pin.count < 1000 ? count(pin.count) : compact(pin.count));

/** A single space shows its rent to the dollar. Several show the lowest, rounded down. */
export function pinRent({ count, lowestRent }: Pin) {
  if (lowestRent === null) return 'Ask';
  return count === 1 ? dollars(lowestRent) : `$${compact(lowestRent)}+`;
}

export function pinDescription({ count, lowestRent, isApproximate }: Pin) {
  const rent = lowestRent === null ? 'price on request' : `${count > 1 ? 'from ' : ''}${dollars(lowestRent)} a month`;
  return `${plural(count, 'space')}, ${rent}${isApproximate ? ', approximate location' : ''}`;
}
