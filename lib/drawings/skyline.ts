import type { Dice } from '#lib/domain/dice';
import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { mix, type Daylight } from './palette';
import { across, down, fill, joined, placed, rect, stroke, tag, verticalGradient, type Dot } from './svg';

/** About 100 units tall, standing on `foot`. */
export const waterTower = (foot: Dot, scale: number, wood: string, iron: string) =>
  placed(
    foot,
    scale,
    stroke('M-20 0l3-34M20 0l-3-34M0 0v-34M-19-2l36-30M19-2l-36-30M-25-34h50', iron, 2),
    fill('M-21-35l2-44h38l2 44z', wood),
    fill('M7-35v-44h12l2 44z', iron, 0.3),
    stroke('M-21-42h42M-20-51h40M-20-64h40', iron, 1, 0.6),
    fill('M-23-78l22-17 1-6 1 6 22 17z', iron),
  );

function distantTower(x: number, ground: number, width: number, height: number, roll: Dice) {
  const top = ground - height;
  const shaft = rect(x, top, width, PICTURE_SIZE.height - top);
  if (roll.chance(0.55)) return shaft;
  const setbacks = joined(roll.whole(1, 3), (step) =>
    rect(x + (width * (step + 1)) / 8, top - 11 * (step + 1), width * (1 - (step + 1) / 4), 11 * (step + 1) + 1),
  );
  return shaft + setbacks + (roll.chance(0.4) ? rect(x + width / 2 - 1, top - 58, 2, 59) : '');
}

function towers(ground: number, tallest: number, roll: Dice) {
  let outline = '';
  for (let x = -10; x < PICTURE_SIZE.width;) {
    const width = roll.whole(32, 66);
    outline += distantTower(x, ground, width, tallest * roll.between(0.35, 1) ** 2, roll);
    x += width + roll.whole(-4, 14);
  }
  return outline;
}

export function sky(horizon: number, light: Daylight, roll: Dice) {
  const { width, height } = PICTURE_SIZE;
  const cloud = () => {
    const [x, y, length] = [roll.between(-50, width - 100), roll.between(30, horizon * 0.6), roll.between(90, 220)];
    return across(x, y, length) + across(x + length * 0.25, y - 15, length * 0.4);
  };
  return (
    verticalGradient('sky', [0, light.sky], [horizon / height, light.haze]) +
    fill(rect(0, 0, width, height), 'url(#sky)') +
    tag('g', { 'stroke-linecap': 'round' }, stroke(joined(4, cloud), '#fffaf0', 22, 0.45))
  );
}

export const skyline = (ground: number, tallest: number, light: Daylight, roll: Dice) =>
  fill(towers(ground, tallest, roll), mix(light.haze, light.city, 0.38)) +
  fill(towers(ground + 14, tallest * 0.62, roll), mix(light.haze, light.city, 0.7));

/** The next block, as seen from an upper floor. */
export function rooftops(horizon: number, light: Daylight, roll: Dice) {
  return joined(9, (index) => {
    const [x, top] = [index * 135 - 10, horizon + roll.between(-34, 36)];
    const wall = mix(roll.pick(['#b0654a', '#c9a583', '#8f6a5c', '#c4876a']), light.haze, 0.42);
    const dark = mix(wall, '#4a3c3c', 0.4);
    const windows = joined(6, (column) => down(x + 15 + column * 21, top + 14, 260));
    return (
      (index % 2
        ? waterTower([x + roll.between(25, 105), top], roll.between(0.5, 0.8), mix(wall, dark, 0.4), dark)
        : '') +
      fill(rect(x, top, 136, PICTURE_SIZE.height - top), wall) +
      stroke(across(x, top, 136), dark, 4, 0.7) +
      tag('path', { d: windows, stroke: dark, 'stroke-width': 9, 'stroke-dasharray': '14 11', opacity: 0.55 })
    );
  });
}
