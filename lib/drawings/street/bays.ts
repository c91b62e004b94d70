import { CHALK, INK, lit, SHADOW } from '../palette';
import { across, down, fill, joined, rect, stroke } from '../svg';

/** One bay of one storey is drawn in a box of this size, then repeated. */
export const BAY = { width: 80, height: 100 };
export const GLASS = '#44565f';

/** `opening` is the glass alone, so that single windows can be lit. `front` goes over it. */
export type Bay = { opening: string; behind: string; front: string };

const panes = (x: number, y: number, width: number, height: number, columns: number, rows: number) =>
  joined(columns - 1, (bar) => down(x + ((bar + 1) * width) / columns, y, height)) +
  joined(rows - 1, (bar) => across(x, y + ((bar + 1) * height) / rows, width));

export function warehouseBay(wall: string, isRound: boolean, shutters: string | null): Bay {
  const arch = isRound ? 'a21 21 0 0 1 42 0' : 'q21-13 42 0';
  const spring = isRound ? 40 : 28;
  const opening = `M19 84V${spring}${arch}V84z`;
  return {
    opening,
    behind:
      stroke(
        joined(16, (course) => across(0, course * 6.25, 80)),
        SHADOW,
        0.6,
        0.1,
      ) +
      fill(rect(3, 56, 9, 4) + rect(64, 6, 10, 4) + rect(40, 93, 10, 4), SHADOW, 0.13) +
      stroke(`M19 ${spring}${arch}`, lit(wall, -0.22), 12) +
      (shutters ? fill(rect(7, spring - 2, 11, 86 - spring) + rect(62, spring - 2, 11, 86 - spring), shutters) : ''),
    front:
      stroke(panes(19, 22, 42, 62, 3, 4) + opening, INK, 1.5) +
      fill(rect(15, 84, 50, 4), '#e3d5bc') +
      fill(rect(17, 88, 48, 3), SHADOW, 0.25),
  };
}

export function castIronBay(paint: string, isRound: boolean): Bay {
  const opening = isRound ? 'M15 90V42a25 25 0 0 1 50 0V90z' : 'M15 90V28q0-10 10-10h30q10 0 10 10V90z';
  const column = (x: number) =>
    fill(rect(x - 4, 22, 8, 68) + rect(x - 7, 16, 14, 7) + rect(x - 6, 84, 12, 8), lit(paint, 0.3));
  return {
    opening,
    behind: fill(rect(4, 12, 7, 80), SHADOW, 0.22),
    front:
      stroke(`M40 18V90M15 54h50${opening}`, lit(paint, -0.3), 2) +
      column(0) +
      column(80) +
      fill(rect(0, 0, 81, 7), lit(paint, 0.35)) +
      fill(rect(0, 7, 81, 4), SHADOW, 0.28) +
      fill(
        joined(8, (dentil) => rect(dentil * 10 + 2, 7, 5, 4)),
        lit(paint, 0.2),
      ),
  };
}

export function factoryBay(brick: string): Bay {
  const opening = rect(8, 14, 64, 60);
  return {
    opening,
    behind: fill(rect(8, 74, 64, 22), brick),
    front:
      fill(rect(29, 44, 22, 15), CHALK, 0.25) +
      stroke(panes(8, 14, 64, 60, 6, 4), '#cfd0c4', 0.9) +
      fill('M8 14h64v4H11v78H8z', SHADOW, 0.3) +
      fill(rect(7, 73, 66, 3), CHALK),
  };
}
