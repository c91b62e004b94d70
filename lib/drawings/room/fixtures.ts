import { dice } from '#lib/domain/dice';
import { CHALK, INK, lit } from '../palette';
import { disc, fill, rect, stroke } from '../svg';
import { BEAM_DEPTH, ceilingColor, TIMBER } from './ceiling';
import type { Pen } from './pen';
import type { Room } from './room';

/** A turned column: its outline in centimetres, with the shading of a cylinder. */
const turned = (outline: string, color: string) => fill(outline, color) + fill(outline, 'url(#round)');

export function drawColumn(pen: Pen, room: Room) {
  const top = room.height - BEAM_DEPTH;
  const shaft = Math.round(top * 100);
  const square = (half: number, low: number, high: number, color: string) =>
    pen.box([-half, half], [low, high], [-half, half], color);
  pen.shade([
    [0, 0, -0.15],
    [0, 0, 0.15],
    [0, top, 0.15],
    [0, top, -0.15],
  ]);
  switch (room.style) {
    case 'warehouse': {
      const wood = room.timberCeiling ? TIMBER : lit(TIMBER, 0.15);
      return (
        pen.box([-0.15, 0.15], [top - 0.2, top], [-0.6, 0.6], wood) +
        square(0.16, top - 0.32, top - 0.2, INK) +
        square(0.16, 0, 0.1, INK) +
        square(0.14, 0.1, top - 0.32, wood)
      );
    }
    case 'cast-iron': {
      const paint = dice(room.spaceSeed, 'ironwork').pick([CHALK, CHALK, '#3a3835', '#3f574e']);
      const base = 'M-17 0v-12h3v-48l-2-3v-5h5v-4h22v4h5v5l-2 3v48h3v12z';
      const capital = `M-9 ${48 - shaft}h-3v-4h3q0-20-11-28-5-5 0-9h-3v-7h46v7h-3q5 4 0 9-11 8-11 28h3v4z`;
      const flutes = stroke(`M-5-76V${54 - shaft}M0-76V${54 - shaft}M5-76V${54 - shaft}`, INK, 0.8, 0.2);
      return pen.cutout(
        [0, 0, 0],
        turned(`M-10-70L-8 ${46 - shaft}H8L10-70z`, paint) + flutes + turned(base, paint) + turned(capital, paint),
      );
    }
    case 'factory': {
      const dado = dice(room.spaceSeed, 'dado').pick(['#6f7d78', '#8a8078', room.accents[0]]);
      const mushroom = `M-23 0V${62 - shaft}q0-18-34-52v-10h114v10q-34 34-34 52V0q-23 5-46 0z`;
      return (
        square(0.62, top, top + 0.2, lit(ceilingColor(room), -0.04)) +
        pen.cutout([0, 0, 0], turned(mushroom, '#e6ddcd') + turned('M-23 0v-115h46V0q-23 5-46 0z', dado))
      );
    }
    case 'prewar':
      return square(0.21, 0, 0.14, lit(CHALK, -0.25)) + square(0.2, 0.14, top, CHALK);
    case 'tower':
      return pen.cutout(
        [0, 0, 0],
        turned(`M-24 0v${-Math.round(room.height * 100)}q24-7 48 0V0q-24 6-48 0z`, '#e9e1d3'),
      );
  }
}

export function drawPendant(pen: Pen, room: Room) {
  const roll = dice(room.spaceSeed, 'pendant');
  const enamel = roll.pick([INK, INK, '#2f4a42', room.accents[0]]);
  const bulb = fill(disc(0, 0, 6), '#fff6d8');
  const shade = roll.pick([
    bulb + fill('M-25 0q1-19 20-22v-8h10v8q19 3 20 22z', enamel),
    bulb + fill('M-28 0l23-15v-9h10v9l23 15z', enamel),
    fill(disc(0, -8, 17), '#fff8e4') + fill(rect(-5, -30, 10, 7), '#a9803f'),
  ]);
  const drop = room.style === 'tower' || room.style === 'prewar' ? 0.85 : 1.25;
  return pen.cutout(
    [0, room.height - drop, 0],
    fill(disc(0, 4, 62), 'url(#glow)') + stroke(`M0-24V${-drop * 100}`, INK, 1.2) + shade,
  );
}
