import { PLAN_VIEWS, readSeed, PICTURE_SIZE } from '#lib/domain/photos/picture-seed';
import { INK, PAPER } from './palette';
import { PLAN_SYMBOLS } from './plan-symbols';
import { layoutOf } from './room/layout';
import { roomOf, type Room } from './room/room';
import { windowsOf } from './room/windows';
import { across, disc, down, fill, joined, mirroredIf, picture, placed, rect, stroke, tag, type Dot } from './svg';

// In centimetres, with the main window wall along the top and the landing below the room.
const WALL = 24;
const LANDING = { hall: 150, rooms: 210 };
const FLOOR = '#fffdf8';
const FAINT = '#7b7067';
const ACCENT = '#b0482b';

const label = (text: string, [x, y]: Dot, size: number, color = FAINT, anchor = 'middle') =>
  tag(
    'text',
    {
      x,
      y,
      fill: color,
      'font-family': 'sans-serif',
      'font-size': size,
      'letter-spacing': size * 0.14,
      'text-anchor': anchor,
    },
    text,
  );

function shell(room: Room, onPlan: (x: number, z: number) => Dot) {
  const [length, breadth] = [room.depth * 100, room.width * 100];
  const windows = windowsOf(room).map(({ wall, middle, half }) => {
    const [from, to] = [-half, half]
      .map((offset) => wall.at(middle + offset, 0, -WALL / 200))
      .map(([x, , z]) => onPlan(x, z).map(Math.round));
    return `M${from}L${to}`;
  });
  const columns = room.columns.map(([x, , z]) => {
    const [left, top] = onPlan(x, z);
    return room.style === 'warehouse' || room.style === 'prewar'
      ? rect(left - 16, top - 16, 32, 32)
      : disc(left, top, room.style === 'cast-iron' ? 14 : 23);
  });
  const grid =
    joined(room.deep - 1, (line) => down((line + 1) * room.bay * 100, -70, breadth + 70)) +
    joined(room.wide - 1, (line) => across(-70, (line + 1) * room.bay * 100, length + 140));
  return (
    fill(rect(-WALL, -WALL, length + 2 * WALL, breadth + 2 * WALL), INK) +
    fill(rect(0, 0, length, breadth), FLOOR) +
    tag('path', { d: grid, stroke: ACCENT, 'stroke-width': 1.5, 'stroke-dasharray': '26 8 4 8', opacity: 0.45 }) +
    stroke(windows.join(''), FLOOR, WALL - 5) +
    stroke(windows.join(''), '#6f95a8', 5) +
    fill(columns.join(''), INK)
  );
}

/** The shared hall, with a stair, an elevator and a restroom. */
function landing(room: Room) {
  const [length, top] = [room.depth * 100, room.width * 100 + WALL];
  const y = top + LANDING.hall;
  const [stair, lift] = [length * 0.46, length * 0.73];
  const bottom = y + LANDING.rooms;
  const walls =
    `M-12 ${top}V${bottom}H${length + 12}V${top}` +
    down(stair, y, LANDING.rooms) +
    down(lift, y, LANDING.rooms) +
    across(-12, y, stair - 90) +
    across(stair - 7, y, 50) +
    across(lift - 40, y, 70) +
    across(lift + 115, y, length - lift - 103);
  const caption = (text: string, x: number, baseline: number) =>
    tag(
      'g',
      { transform: `translate(${Math.round(x)})scale(${room.mirrored ? -1 : 1} 1)` },
      label(text, [0, baseline], 26),
    );
  const treads =
    joined((stair - 170) / 26, (tread) => down(60 + tread * 26, y, LANDING.rooms)) +
    across(60, y + LANDING.rooms / 2, stair - 190);
  const car =
    rect(stair + 24, y + 22, lift - stair - 48, 164) +
    `M${stair + 24} ${y + 22}L${lift - 24} ${y + 186}M${lift - 24} ${y + 22}L${stair + 24} ${y + 186}`;
  const restroom =
    `M${lift + 30} ${y}v85a85 85 0 0 0 85-85` +
    rect(length - 74, bottom - 28, 48, 18) +
    `M${length - 68} ${bottom - 28}q0-48 18-48t18 48` +
    disc(lift + 56, bottom - 34, 19);
  return (
    fill(rect(-12, top, length + 24, bottom - top), '#ebe4d8') +
    stroke(treads + car + restroom, FAINT, 2) +
    stroke(walls, '#5c534c', 14) +
    caption('SHARED HALL', length * 0.78, top + 84) +
    caption(
      room.style === 'prewar' || room.style === 'tower' ? 'ELEVATOR' : 'FREIGHT',
      (stair + lift) / 2,
      bottom + 48,
    ) +
    caption('STAIR', stair / 2, bottom + 48) +
    caption('RESTROOM', (lift + length) / 2, bottom + 48)
  );
}

/** The room that the space's other pictures show, from above. It has no dimensions, since none were measured. */
export function drawPlan(seed: number) {
  const room = roomOf(seed, readSeed(seed).view === PLAN_VIEWS.office ? 'office' : 'loft');
  const { width, height } = PICTURE_SIZE;
  const [length, breadth] = [room.depth * 100, room.width * 100 + WALL + LANDING.hall + LANDING.rooms + 50];
  const onPlan = (x: number, z: number): Dot => [z * 100, x * 100];
  const furniture = layoutOf(room).map(({ piece, at: [x, , z], turn }) => {
    const half = room.bay * 50;
    const partition =
      piece === 'glass-room' ? stroke(`M${-half} ${-half}H${half}M${-half} ${-half}V${half - 95}`, '#6f95a8', 6) : '';
    const symbol = PLAN_SYMBOLS[piece] && tag('g', { transform: `rotate(${turn - 90})` }, PLAN_SYMBOLS[piece]);
    return symbol && placed(onPlan(x, z), 1, partition, symbol);
  });
  const scale = Number(Math.min((width - 200) / length, (height - 170) / breadth).toFixed(2));
  return picture(
    fill(rect(0, 0, width, height), PAPER),
    mirroredIf(
      room.mirrored,
      placed(
        [(width - length * scale) / 2, (height - 30 - breadth * scale) / 2],
        scale,
        shell(room, onPlan),
        landing(room),
        ...furniture,
      ),
    ),
    stroke(across(48, height - 60, width - 96), INK, 1),
    label('SAMPLE FLOOR PLAN', [48, height - 32], 15, ACCENT, 'start'),
    label('NOT TO SCALE', [width - 48, height - 32], 15, FAINT, 'end'),
  );
}
