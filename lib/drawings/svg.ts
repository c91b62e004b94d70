import { PICTURE_SIZE } from '#lib/domain/photos/picture-seed';

export type Dot = readonly [x: number, y: number];
type Attributes = Record<string, string | number | undefined>;

const short = (value: string | number) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);

export function tag(name: string, attributes: Attributes, ...children: string[]) {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${short(value)}"`,
  );
  return `<${name}${written.join('')}${children.length ? `>${children.join('')}</${name}>` : '/>'}`;
}

/** Path data through the dots, in whole relative steps, which compress best. */
export function trace(dots: readonly Dot[]) {
  let [lastX, lastY] = [0, 0];
  const steps = dots.map(([x, y], index) => {
    const step = `${Math.round(x) - lastX} ${Math.round(y) - lastY}`;
    [lastX, lastY] = [Math.round(x), Math.round(y)];
    return (['M', 'l'][index] ?? ' ') + step;
  });
  return steps.join('').replaceAll(' -', '-');
}

const { round } = Math;
export const rect = (x: number, y: number, width: number, height: number) =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${-round(width)}z`;
export const across = (x: number, y: number, length: number) => `M${round(x)} ${round(y)}h${round(length)}`;
export const down = (x: number, y: number, length: number) => `M${round(x)} ${round(y)}v${round(length)}`;
export const disc = (x: number, y: number, radius: number) =>
  `M${round(x)} ${round(y - radius)}a${round(radius)} ${round(radius)} 0 1 0 .1 0z`;

export const fill = (d: string, color: string, opacity?: number) => d && tag('path', { d, fill: color, opacity });
export const stroke = (d: string, color: string, width: number, opacity?: number) =>
  d && tag('path', { d, stroke: color, 'stroke-width': Number(width.toFixed(1)), opacity });

export const placed = ([x, y]: Dot, scale: number, ...children: string[]) =>
  tag('g', { transform: `translate(${round(x)} ${round(y)})scale(${Number(scale.toFixed(2))})` }, ...children);
export const clipped = (id: string, d: string, ...children: string[]) =>
  tag('clipPath', { id }, tag('path', { d })) + tag('g', { 'clip-path': `url(#${id})` }, ...children);

export const repeat = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));
export const joined = (length: number, make: (index: number) => string) => repeat(length, make).join('');

type Stop = [offset: number, color: string, opacity?: number];
const stops = (list: Stop[]) =>
  list.map(([offset, color, opacity]) => tag('stop', { offset, 'stop-color': color, 'stop-opacity': opacity }));

export const verticalGradient = (id: string, ...list: Stop[]) =>
  tag('linearGradient', { id, x2: 0, y2: 1 }, ...stops(list));
export const sidewaysGradient = (id: string, ...list: Stop[]) => tag('linearGradient', { id }, ...stops(list));
export const radialGradient = (id: string, ...list: Stop[]) => tag('radialGradient', { id }, ...stops(list));

export function picture(...children: string[]) {
  const { width, height } = PICTURE_SIZE;
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, fill: 'none' };
  return tag('svg', root, ...children);
}

export const mirroredIf = (mirrored: boolean, ...children: string[]) =>
  tag('g', { transform: mirrored ? `matrix(-1 0 0 1 ${PICTURE_SIZE.width} 0)` : undefined }, ...children);
