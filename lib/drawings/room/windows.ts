import { dice } from '#lib/domain/dice';
import { CHALK, lit, SHADOW } from '../palette';
import { rooftops, sky, skyline } from '../skyline';
import { clipped, fill, joined, repeat, stroke } from '../svg';
import { FINE_DETAIL_RANGE, type Point } from './camera';
import type { Room, Wall } from './room';
import type { Scene } from './scene';
import { onWall } from './walls';

const ARCH_STEPS = 12;

/** One window of a wall. Its shapes take `out`, the distance into the room: the glass lies at a negative one. */
function windowIn({ glazing, bay, height, style }: Room, wall: Wall, index: number) {
  const { sill, panes } = glazing;
  const [middle, half] = [(index + 0.5) * bay, (glazing.width * bay) / 2];
  const head = height - (style === 'tower' ? 0.15 : 0.48);
  const rise = glazing.rise * half * 2;
  const spring = head - rise;
  const radius = rise && (half ** 2 + rise ** 2) / (2 * rise);
  const top = (offset: number) => (rise ? head - radius + Math.sqrt(Math.max(0, radius ** 2 - offset ** 2)) : head);
  const offsets = rise
    ? repeat(
        ARCH_STEPS + 1,
        (step) => radius * Math.sin(Math.asin(Math.min(1, half / radius)) * (1 - (2 * step) / ARCH_STEPS)),
      )
    : [half, -half];
  const rows = glazing.rise === 0.5 ? Math.max(2, panes[1] - 1) : panes[1];
  return {
    wall,
    middle,
    half,
    sill,
    head,
    outline: (out: number): Point[] => [
      wall.at(middle - half, sill, out),
      wall.at(middle + half, sill, out),
      ...offsets.map((offset) => wall.at(middle + offset, top(offset), out)),
    ],
    /** The ring of bricks over an arch, or the lintel over a square head. */
    lintel: (): Point[] =>
      rise
        ? offsets
            .map((offset) =>
              wall.at(
                middle + offset * (1 + 0.24 / radius),
                head - radius + (top(offset) - head + radius) * (1 + 0.24 / radius),
              ),
            )
            .concat([wall.at(middle - half, spring), wall.at(middle + half, spring)])
        : onWall(wall, middle - half - 0.12, middle + half + 0.12, head, head + 0.2),
    bars: (out: number): [Point, Point][] => [
      ...repeat(panes[0] - 1, (bar): [Point, Point] => {
        const offset = half * ((2 * (bar + 1)) / panes[0] - 1);
        return [wall.at(middle + offset, sill, out), wall.at(middle + offset, top(offset), out)];
      }),
      ...repeat(rise ? rows : rows - 1, (bar): [Point, Point] => {
        const y = sill + ((spring - sill) * (bar + 1)) / rows;
        return [wall.at(middle - half, y, out), wall.at(middle + half, y, out)];
      }),
    ],
  };
}

export type Window = ReturnType<typeof windowIn>;

export const windowsOf = (room: Room) =>
  room.walls.filter((wall) => wall.glazed).flatMap((wall) => repeat(wall.bays, (index) => windowIn(room, wall, index)));

function outlook({ room, camera, seed }: Scene) {
  const roll = dice(seed, 'outlook');
  const { horizon } = camera;
  const isHigh = room.style === 'tower';
  return (
    sky(horizon, room.daylight, roll) +
    skyline(horizon + (isHigh ? 40 : 0), isHigh || room.style === 'prewar' ? 190 : 125, room.daylight, roll) +
    rooftops(horizon + (isHigh ? 105 : 22), room.daylight, roll)
  );
}

function sillAndRadiator({ room, camera }: Scene, { wall, middle, half, sill }: Window) {
  const depth = camera.depth(wall.at(middle, 0));
  if (room.style === 'tower' || depth > FINE_DETAIL_RANGE * 1.4) return '';
  const [from, to] = [middle - half - 0.08, middle + half + 0.08];
  const ledge = camera.shape([
    wall.at(from, sill),
    wall.at(to, sill),
    wall.at(to, sill, 0.1),
    wall.at(from, sill, 0.1),
  ]);
  const radiator = camera.shape(onWall(wall, middle - 0.55, middle + 0.55, 0.08, sill - 0.2, 0.12));
  const isNear = depth < FINE_DETAIL_RANGE;
  const fins = joined(isNear ? 9 : 0, (fin) =>
    camera.line(
      wall.at(middle - 0.44 + fin * 0.11, 0.13, 0.12),
      wall.at(middle - 0.44 + fin * 0.11, sill - 0.25, 0.12),
    ),
  );
  return (
    fill(camera.shape(onWall(wall, from, to, sill - 0.08, sill, 0.1)), lit(CHALK, -0.22)) +
    fill(ledge, CHALK) +
    fill(radiator, '#cfc2ab') +
    stroke(fins, SHADOW, 0.022 * camera.scale(wall.at(middle, 0)), 0.45)
  );
}

export function drawWindows(scene: Scene) {
  const { room, camera } = scene;
  const recess = room.style === 'tower' ? -0.08 : -0.26;
  const windows = windowsOf(room).filter((window) => camera.shape(window.outline(0)));
  const each = (draw: (window: Window) => string) => windows.map(draw).join('');
  const frame = (window: Window) => {
    const bar = room.glazing.bar * camera.scale(window.wall.at(window.middle, 0));
    const bars = window.bars(recess).map((ends) => camera.line(...ends));
    return (
      stroke(bars.join(''), room.frames, bar) +
      stroke(`${camera.shape(window.outline(recess)) || 'M0 0'}z`, room.frames, bar * 2)
    );
  };
  const openings = each((window) => camera.shape(window.outline(0)));
  return (
    fill(
      each((window) =>
        window.wall.texture === 'brick' && camera.depth(window.wall.at(window.middle, 0)) < FINE_DETAIL_RANGE
          ? camera.shape(window.lintel())
          : '',
      ),
      SHADOW,
      0.14,
    ) +
    clipped(
      'openings',
      openings,
      fill(openings, lit(room.walls[0].color, 0.42)),
      clipped(
        'glass',
        each((window) => camera.shape(window.outline(recess))),
        outlook(scene),
      ),
      each(frame),
    ) +
    each((window) => sillAndRadiator(scene, window))
  );
}
