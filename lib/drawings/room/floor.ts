import { dice } from '#lib/domain/dice';
import { lit, SHADOW } from '../palette';
import { fill, joined, stroke } from '../svg';
import type { Point } from './camera';
import { level, type Scene } from './scene';
import { windowsOf } from './windows';

const PLANK_WIDTH = 0.2;

function planks({ room, camera }: Scene) {
  const roll = dice(room.spaceSeed, 'planks');
  const count = Math.floor(room.width / PLANK_WIDTH);
  const board = () => {
    const [x, z] = [roll.whole(0, count - 1) * PLANK_WIDTH, roll.between(0, room.depth - 1)];
    return camera.shape(level(0, x, x + PLANK_WIDTH, z, Math.min(room.depth, z + roll.between(2.5, 5))));
  };
  const joints = joined(count, (index) =>
    camera.line([index * PLANK_WIDTH, 0, 0], [index * PLANK_WIDTH, 0, room.depth]),
  );
  return (
    fill(joined(count * 0.7, board), SHADOW, 0.09) +
    fill(joined(count * 0.7, board), '#ffe2b0', 0.13) +
    stroke(joints, SHADOW, 0.8, 0.17)
  );
}

function slabs({ room, camera }: Scene) {
  const roll = dice(room.spaceSeed, 'slabs');
  const size = room.bay / 2;
  const slab = () => {
    const [x, z] = [roll.whole(0, room.wide * 2 - 1) * size, roll.whole(0, room.deep * 2 - 1) * size];
    return camera.shape(level(0, x, x + size, z, z + size));
  };
  const joints =
    joined(room.wide * 2, (index) => camera.line([index * size, 0, 0], [index * size, 0, room.depth])) +
    joined(room.deep * 2, (index) => camera.line([0, 0, index * size], [room.width, 0, index * size]));
  return (
    fill(joined(14, slab), SHADOW, 0.045) + fill(joined(14, slab), '#fff', 0.05) + stroke(joints, SHADOW, 0.9, 0.16)
  );
}

export function drawFloor(scene: Scene) {
  const { room, camera } = scene;
  const whole = camera.shape(level(0, 0, room.width, 0, room.depth));
  const reflections = windowsOf(room).map((window) => {
    const upsideDown = window.outline(0).map(([x, y, z]): Point => [x, window.sill * 0.6 - y, z]);
    return fill(camera.shape(upsideDown), 'url(#sheen)');
  });
  const edges = [0.2, 0.6].map((reach) =>
    room.walls
      .map((wall) =>
        camera.shape([
          wall.at(0, 0),
          wall.at(wall.bays * room.bay, 0),
          wall.at(wall.bays * room.bay, 0, reach),
          wall.at(0, 0, reach),
        ]),
      )
      .map((d) => fill(d, SHADOW, 0.07))
      .join(''),
  );
  return (
    fill(whole, lit(room.floor.color, -0.1)) +
    (room.floor.planks ? planks(scene) : slabs(scene)) +
    reflections.join('') +
    edges.join('')
  );
}
