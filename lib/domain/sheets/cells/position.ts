import { unreadable, type Reading } from './reading';
import { fold } from './text';

/** A box around the five boroughs. */
const CITY_BOUNDS = { latitude: { min: 40.45, max: 40.95 }, longitude: { min: -74.3, max: -73.65 } };

export function readCoordinate(text: string, axis: keyof typeof CITY_BOUNDS): Reading<number> {
  const [, degrees, side] = /^([+-]?\d+(?:[.,]\d+)?) ?°? ?([nw])?$/.exec(fold(text)) ?? [];
  const typed = Number(degrees?.replace(',', '.'));
  const value = side === 'w' ? -Math.abs(typed) : typed;
  const { min, max } = CITY_BOUNDS[axis];
  return value >= min && value <= max ? { value } : unreadable(text, `a ${axis} in New York City (${min} to ${max})`);
}

export function readPostalCode(text: string): Reading<string> {
  const value = /^(\d{5})(?:-?\d{4}|\.0+)?$/.exec(fold(text).replace(/[, ]/g, ''))?.[1];
  return value ? { value } : unreadable(text, 'a five-digit ZIP code');
}
