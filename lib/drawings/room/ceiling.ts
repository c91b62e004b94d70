import { dice } from '#lib/domain/dice';
import { CHALK, INK, lit, SHADOW } from '../palette';
import { fill, joined, repeat, stroke } from '../svg';
import type { Point } from './camera';
import { backToFront, penAt } from './pen';
import type { Room } from './room';
import { level, type Scene } from './scene';

export const TIMBER = '#9a6a43';
export const BEAM_DEPTH = 0.32;

export const ceilingColor = (room: Room) =>
  room.timberCeiling ? TIMBER : room.style === 'factory' ? '#e6dcca' : '#f8efde';

function joists(scene: Scene) {
  const { room, camera } = scene;
  const count = room.deep * 4;
  const drop = room.height - 0.14;
  const sides = joined(count, (index) => {
    const z = ((index + 0.5) * room.depth) / count;
    return camera.shape([
      [0, room.height, z],
      [room.width, room.height, z],
      [room.width, drop, z],
      [0, drop, z],
    ]);
  });
  const undersides = joined(count, (index) => {
    const z = ((index + 0.5) * room.depth) / count;
    return camera.shape(level(drop, 0, room.width, z - 0.05, z + 0.05));
  });
  return fill(sides, lit(ceilingColor(room), -0.33)) + fill(undersides, lit(ceilingColor(room), -0.02));
}

function tinPanels({ room, camera }: Scene) {
  const size = room.bay / 4;
  const seams =
    joined(room.wide * 4, (index) =>
      camera.line([index * size, room.height, 0], [index * size, room.height, room.depth]),
    ) +
    joined(room.deep * 4, (index) =>
      camera.line([0, room.height, index * size], [room.width, room.height, index * size]),
    );
  return stroke(seams, SHADOW, 1, 0.11);
}

function beams(scene: Scene) {
  const { room, camera } = scene;
  const pen = penAt(scene, [0, 0, 0]);
  const heights = [room.height - BEAM_DEPTH, room.height] as const;
  const color = lit(ceilingColor(room), room.timberCeiling ? -0.16 : -0.09);
  const lengthwise = room.style === 'warehouse' || room.style === 'cast-iron';
  return backToFront(
    repeat((lengthwise ? room.wide : room.deep) - 1, (index) => {
      const at = (index + 1) * room.bay;
      const span = [at - 0.16, at + 0.16] as const;
      return lengthwise
        ? [Math.abs(at - camera.x), pen.box(span, heights, [0, room.depth], color)]
        : [Math.abs(at - camera.z), pen.box([0, room.width], heights, span, color)];
    }),
  );
}

/** A round run along the room, drawn as a band that faces the camera. */
function pipe({ room, camera }: Scene, x: number, y: number, radius: number, color: string) {
  const facing = Math.atan2(camera.eye - y, camera.x - x);
  const around = (angle: number, z: number): Point => [
    x + radius * Math.cos(facing + angle),
    y + radius * Math.sin(facing + angle),
    z,
  ];
  const band = (from: number, to: number) =>
    camera.shape([around(from, 0), around(to, 0), around(to, room.depth), around(from, room.depth)]);
  const body = fill(band(-1.57, 1.57), lit(color, -0.2));
  if (radius < 0.1) return body;
  const seams = joined(room.deep * 2, (index) => {
    const z = (index * room.bay) / 2;
    return joined(4, (step) => camera.line(around(step * 0.785 - 1.57, z), around(step * 0.785 - 0.785, z)));
  });
  const end = repeat(12, (step) => around(step * 0.524, room.depth));
  return (
    fill(camera.shape(end), lit(color, -0.2)) +
    body +
    fill(band(-0.9, 0.5), color) +
    fill(band(-0.45, -0.1), lit(color, 0.4)) +
    stroke(seams, SHADOW, 1, 0.22)
  );
}

function services(scene: Scene) {
  const { room, camera } = scene;
  const roll = dice(room.spaceSeed, 'services');
  if (room.style === 'tower') {
    const strips = joined(room.wide * room.deep, (index) => {
      const [x, z] = [((index % room.wide) + 0.5) * room.bay, Math.floor(index / room.wide) * room.bay];
      return camera.shape(level(room.height, x - 0.05, x + 0.05, z + 0.5, z + room.bay - 0.5));
    });
    return fill(strips, '#fffaea');
  }
  const ductX = room.bay * 1.3;
  const hasDuct = roll.chance(0.6) && !room.small && Math.abs(camera.x - ductX) > 0.3;
  return (
    pipe(scene, room.bay * 0.3, room.height - 0.38, 0.025, roll.pick(['#c4452c', '#c4452c', INK])) +
    (hasDuct ? pipe(scene, ductX, room.height - 0.55, 0.2, roll.pick(['#bdb8b0', '#bdb8b0', CHALK])) : '')
  );
}

export function drawCeiling(scene: Scene) {
  const { room, camera } = scene;
  const whole = camera.shape(level(room.height, 0, room.width, 0, room.depth));
  const surface =
    room.style === 'warehouse'
      ? joists(scene)
      : room.style === 'cast-iron' || room.style === 'tower'
        ? tinPanels(scene)
        : '';
  return [
    fill(whole, lit(ceilingColor(room), -0.07)),
    fill(whole, 'url(#wall)'),
    surface,
    room.style === 'tower' ? '' : beams(scene),
    services(scene),
  ].join('');
}
