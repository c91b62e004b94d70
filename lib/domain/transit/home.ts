import type { Position } from '#lib/domain/places/position';

export type Place = Position & {
  id: string;
  label: string;
  kind: 'station' | 'neighborhood' | 'town' | 'ZIP code';
  /** A neighborhood's borough, or a ZIP code's town. */
  within?: string;
  isBeyondCity?: boolean;
};

/** Words that name no one place. They stay with the team, so that the pages can say who is not counted. */
export type Unplaced = { id: string; label: string; kind: 'unplaced' };

/** Where someone lives. Reading its `label` gives the same home again. */
export type Home = Place | Unplaced;

const PREFIX = 'x-';
/** The largest team must fit in a cookie. */
const MOST_BYTES = 48;
const encoder = new TextEncoder();

export function unplacedHome(typed: string): Unplaced {
  const text = typed
    .trim()
    .replace(/\t+/g, ', ')
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim();
  const fitting = (bytes: number) => text.slice(0, encoder.encodeInto(text, new Uint8Array(bytes)).read);
  const label = fitting(MOST_BYTES) === text ? text : `${fitting(MOST_BYTES - 3)}…`;
  const base64 = btoa(String.fromCharCode(...encoder.encode(label)));
  return { id: PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''), label, kind: 'unplaced' };
}

/** Undefined for an id that `unplacedHome` did not make. */
export function unplacedById(id: string) {
  const base64 = id.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
  if (!id.startsWith(PREFIX) || !/^[a-z\d+/]+$/i.test(base64) || base64.length % 4 === 1) return undefined;
  const home = unplacedHome(new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
  return home.id === id ? home : undefined;
}
