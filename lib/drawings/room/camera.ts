import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { trace, type Dot } from '../svg';

/** Metres: x away from the main window wall, y up, z along that wall. */
export type Point = readonly [x: number, y: number, z: number];
export type Viewpoint = { x: number; z: number; eye: number; yaw: number; focal: number; horizon: number };

/** Beyond this many metres, single bricks and boards add bytes and little else. */
export const FINE_DETAIL_RANGE = 8;
const NEAREST = 0.2;
const BLEED = 20;

type Boundary = (seen: Point) => number;

function crossing(a: Point, b: Point, inside: Boundary): Point {
  const share = inside(a) / (inside(a) - inside(b));
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}

/** Sutherland-Hodgman clipping against one plane. */
export function cut(points: Point[], inside: Boundary, closed = true) {
  if (points.every((point) => inside(point) >= 0)) return points;
  const kept: Point[] = [];
  points.forEach((point, index) => {
    const next = points[closed ? (index + 1) % points.length : index + 1];
    if (inside(point) >= 0) kept.push(point);
    if (next && inside(point) >= 0 !== inside(next) >= 0) kept.push(crossing(point, next, inside));
  });
  return kept;
}

/** A level camera with a shifted lens, as in architectural photographs: uprights stay upright. */
export function cameraAt(viewpoint: Viewpoint) {
  const { x, z, eye, yaw, focal, horizon } = viewpoint;
  const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const see = ([px, py, pz]: Point): Point => [
    (px - x) * cos - (pz - z) * sin,
    py - eye,
    (px - x) * sin + (pz - z) * cos,
  ];
  const flatten = ([side, up, depth]: Point): Dot => [
    PICTURE_SIZE.width / 2 + (side * focal) / depth,
    horizon - (up * focal) / depth,
  ];
  const frame: Boundary[] = [
    (seen) => seen[2] - NEAREST,
    (seen) => seen[2] * (PICTURE_SIZE.width / 2 + BLEED) - seen[0] * focal,
    (seen) => seen[2] * (PICTURE_SIZE.width / 2 + BLEED) + seen[0] * focal,
    (seen) => seen[2] * (horizon + BLEED) - seen[1] * focal,
    (seen) => seen[2] * (PICTURE_SIZE.height - horizon + BLEED) + seen[1] * focal,
  ];
  const draw = (points: Point[], closed: boolean) =>
    trace(frame.reduce((kept, boundary) => cut(kept, boundary, closed), points.map(see)).map(flatten));
  return {
    ...viewpoint,
    /** Path data for the part of a polygon that is in the frame; empty when none is. */
    shape: (points: Point[]) => draw(points, true),
    line: (from: Point, to: Point) => draw([from, to], false),
    dot: (point: Point) => flatten(see(point)),
    depth: (point: Point) => see(point)[2],
    distance: (point: Point) => Math.hypot(point[0] - x, point[2] - z),
    /** Picture units to the metre at a point. */
    scale: (point: Point) => focal / Math.max(see(point)[2], 1),
    sees: (point: Point, radius: number) => {
      const [side, , depth] = see(point);
      return depth > NEAREST && Math.abs(side) - radius < (depth * PICTURE_SIZE.width) / 2 / focal;
    },
  };
}

export type Camera = ReturnType<typeof cameraAt>;
