export const INK = '#2a2522';
export const PAPER = '#f7f3ec';
export const CHALK = '#f6efe2';
export const SHADOW = '#38200f';
export const OAK = '#cf9f66';
export const WALNUT = '#7d5236';
export const BRICKS = ['#b05d42', '#a3573f', '#bd6d4a', '#8f5644', '#b9795a', '#b56b4e'];
export const ACCENTS = ['#b9482d', '#d9a03c', '#3f6259', '#35506b', '#c97f5a', '#7d8f6b'];
export const LEAVES = ['#35523d', '#4d6e48', '#759058'] as const;

export function mix(from: string, to: string, share: number) {
  const channels = [1, 3, 5].map((start) => {
    const [a, b] = [parseInt(from.slice(start, start + 2), 16), parseInt(to.slice(start, start + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** From -1, deep shadow, to 1, full sun. Both ends are warm, so that nothing turns gray. */
export const lit = (color: string, light: number) => mix(color, light < 0 ? SHADOW : '#fff4dc', Math.abs(light));

/** `reach` is how far a sunbeam travels for each metre that it falls. */
export const DAYLIGHTS = [
  { sky: '#9fc3d6', haze: '#f3efe2', city: '#8ea3b2', sun: '#fff3d2', reach: 1.15 },
  { sky: '#b4d0d6', haze: '#fbf1dc', city: '#9aabb0', sun: '#fff0c8', reach: 1.4 },
  { sky: '#c5d5d3', haze: '#fde6c0', city: '#b0a39c', sun: '#ffe7b0', reach: 1.7 },
  { sky: '#efc497', haze: '#fdeac2', city: '#c0937e', sun: '#ffd894', reach: 2.1 },
  { sky: '#86afcb', haze: '#e6eeea', city: '#7f98ad', sun: '#fff6de', reach: 1.25 },
] as const;
export type Daylight = (typeof DAYLIGHTS)[number];
