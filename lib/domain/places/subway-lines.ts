export type LineColors = { background: string; text: string };

const BLACK = '#000000';
const WHITE = '#FFFFFF';
const UNKNOWN_LINE: LineColors = { background: '#666666', text: WHITE };

/**
 * Backgrounds are the MTA's published route colors. Its signs letter nearly all of them in white,
 * but white falls short of 4.5:1 on the greens, orange and gray, so those take black.
 */
const TRUNKS: { lines: string[]; colors: LineColors }[] = [
  { lines: ['1', '2', '3'], colors: { background: '#D82233', text: WHITE } },
  { lines: ['4', '5', '6', '6X'], colors: { background: '#009952', text: BLACK } },
  { lines: ['7', '7X'], colors: { background: '#9A38A1', text: WHITE } },
  { lines: ['A', 'C', 'E'], colors: { background: '#0062CF', text: WHITE } },
  { lines: ['B', 'D', 'F', 'FX', 'M'], colors: { background: '#EB6800', text: BLACK } },
  { lines: ['G'], colors: { background: '#799534', text: BLACK } },
  { lines: ['J', 'Z'], colors: { background: '#8E5C33', text: WHITE } },
  { lines: ['L', 'S', 'GS', 'FS', 'H'], colors: { background: '#7C858C', text: BLACK } },
  { lines: ['N', 'Q', 'R', 'W'], colors: { background: '#F6BC26', text: BLACK } },
  { lines: ['SI', 'SIR'], colors: { background: '#08179C', text: WHITE } },
];

/** The lines that a search can name, in the order of the MTA's signs. */
export const SUBWAY_LINES = '1 2 3 4 5 6 7 A C E B D F M G J Z L N Q R W S SIR'.split(' ');

export function lineColors(line: string): LineColors {
  const route = line.trim().toUpperCase();
  return TRUNKS.find(({ lines }) => lines.includes(route))?.colors ?? UNKNOWN_LINE;
}
