import { clipPolygon, clipPolyline } from 'lineclip';
import { STATIONS } from '#lib/domain/transit/stations';
import { CITY_LAND, LAND_BEYOND, PLACE_NAMES, TRACKS } from './base-map';
import { boundsAround, contains, offsetInMeters, type Point } from './geometry';

/** In pixels, around an origin in the middle. A narrower page crops the sides. */
export const SKETCH = { width: 900, height: 320, metersPerPixel: 4.5 };
export const TRACK_WIDTH = 3;
export const BULLET_SIZE = 15;

const PHONE_WIDTH = 330;
const LETTER_WIDTH = 6.6;
const LABEL_GAP = 9;

type Pixel = [x: number, y: number];
type Box = { x: number; y: number; width: number; height: number };

const overlaps = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const pathOf = (pixels: Pixel[]) =>
  `M${[...pixels.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`)].filter((pixel, index, all) => pixel !== all[index - 1]).join(' ')}`;

/** Moves a line to the right of its direction of travel. */
const shifted = (pixels: Pixel[], by: number) =>
  pixels.map(([x, y], index): Pixel => {
    const [before = [x, y], after = [x, y]] = [pixels[index - 1], pixels[index + 1]];
    const [across, down] = [after[0] - before[0], after[1] - before[1]];
    const length = Math.hypot(across, down) || 1;
    return [x - (down / length) * by, y + (across / length) * by];
  });

/** Gives each label the first of its places that is free. One near the middle also keeps within a phone's width. */
function labelPlacer() {
  const pin = { x: -18, y: -40, width: 36, height: 46 };
  const scaleAndButton = { x: -SKETCH.width / 2, y: SKETCH.height / 2 - 36, width: SKETCH.width, height: 36 };
  const taken: Box[] = [pin, scaleAndButton];
  return (nearX: number, choices: Box[]) => {
    const reach = (Math.abs(nearX) < PHONE_WIDTH / 2 ? PHONE_WIDTH : SKETCH.width) / 2;
    const free = choices.find(
      (box) =>
        Math.max(-box.x, box.x + box.width) < reach &&
        Math.max(-box.y, box.y + box.height) < SKETCH.height / 2 &&
        !taken.some((other) => overlaps(box, other)),
    );
    if (free) taken.push(free);
    return free ?? null;
  };
}

/** The land and the subway around a point, as paths of an SVG. */
export function groundAround(center: Point, { width, height, metersPerPixel }: typeof SKETCH) {
  const bounds = boundsAround(center, (width / 2 + 10) * metersPerPixel, (height / 2 + 10) * metersPerPixel);
  const pixelOf = (point: Point): Pixel => {
    const [east, north] = offsetInMeters(center, point);
    return [east / metersPerPixel, -north / metersPerPixel];
  };
  const landPath = (polygons: Point[][][]) =>
    polygons
      .flatMap((rings) => rings.map((ring) => clipPolygon(ring, bounds)))
      .flatMap((ring) => (ring.length > 0 ? `${pathOf(ring.map(pixelOf))}Z` : []))
      .join('');

  const tracks = new Map<string, string>();
  for (const { color, lane, points } of TRACKS) {
    for (const part of clipPolyline(points, bounds)) {
      tracks.set(color, (tracks.get(color) ?? '') + pathOf(shifted(part.map(pixelOf), lane * TRACK_WIDTH)));
    }
  }

  return { bounds, pixelOf, city: landPath(CITY_LAND), beyond: landPath(LAND_BEYOND), tracks: [...tracks] };
}

/** The bundled map around a point, as what an SVG needs. */
export function sketchAround(center: Point) {
  const { bounds, pixelOf, ...ground } = groundAround(center, SKETCH);
  const inView = <Item>(items: Item[], pointOf: (item: Item) => Point) =>
    items
      .filter((item) => contains(bounds, pointOf(item)))
      .map((item) => {
        const [x, y] = pixelOf(pointOf(item));
        return { ...item, x: Math.round(x), y: Math.round(y) };
      })
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

  const place = labelPlacer();
  const dots = inView(STATIONS, ({ longitude, latitude }) => [longitude, latitude]);
  for (const { x, y } of dots) place(Infinity, [{ x: x - 2, y: y - 2, width: 4, height: 4 }]);
  const stations = dots.map(({ id, name, lines, x, y }) => {
    const size = { width: Math.ceil(Math.max(name.length * LETTER_WIDTH, lines.length * BULLET_SIZE)), height: 32 };
    const sides = [x + LABEL_GAP, x - LABEL_GAP - size.width];
    const choices = [y - 16, y, y - 32].flatMap((top) => sides.map((left) => ({ x: left, y: top, ...size })));
    return { id, name, lines, x, y, label: place(x, choices) };
  });
  const names = inView(PLACE_NAMES, ({ point }) => point)
    .filter(({ kind }) => kind !== 'borough')
    .flatMap(({ name, kind, x, y }) => {
      const room = name.length * LETTER_WIDTH * 1.3 + 20;
      const box = place(
        x,
        [y - 12, y + 14].map((top) => ({ x: x - room / 2, y: top, width: room, height: 24 })),
      );
      return box ? [{ name, kind, x, y: box.y + 16 }] : [];
    });

  return { ...ground, stations, names };
}
