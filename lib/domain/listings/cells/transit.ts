import type { Station } from '#lib/domain/listings/shapes';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, oneLine, splitList, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';

const LINE = /^([1-7ABCDEFGJLMNQRSWZ]|SIR|PATH|LIRR)$/;
const LONGEST_WALK_MINUTES = 120;
const MAX_STATIONS = 10;
const WALK = /\b(\d{1,3}) ?-?min(?:ute)?s?\b\.?(?: walk)?/i;
const DISTANCE = /(?<![\d.])\d{0,4}\.?\d{1,3} ?(?:miles?|mi|blocks?|feet|ft|km)\b\.?/i;

export function readLines(text: string): Reading<string[]> {
  if (/^multiple( lines)?$/i.test(text)) return { value: null };
  const names = splitList(text.toUpperCase().replace(/\b(TRAINS?|LINES?|AND)\b/g, ' '), /[\s,;/|&·-]+/);
  if (names.length > 0 && names.every((name) => LINE.test(name))) return { value: [...new Set(names)] };
  return /^(\[\]|\{\})$/.test(text) ? { value: null } : unreadable(text, 'a list of subway lines, such as A, C, F');
}

export function readWalkingMinutes(text: string): Reading<number> {
  const minutes = Math.round(Number(/^(\d+(?:\.\d+)?) ?(?:-?min(?:ute)?s?\.?)?(?: walk)?$/.exec(fold(text))?.[1]));
  return minutes <= LONGEST_WALK_MINUTES ? { value: minutes } : unreadable(text, 'a walk in minutes');
}

export function readDistance(text: string): Reading<string> {
  const typed = fold(text);
  return DISTANCE.exec(typed)?.[0] === typed
    ? { value: typed }
    : unreadable(text, 'a distance with its unit, such as 0.3 miles');
}

/** A station or dock, alone or as 'York St (F), 5 min, 0.2 miles'. */
export function readStop(text: string): Reading<Station> {
  // What older exports hold in place of an unknown station.
  if (/^nearby station$/i.test(text)) return { value: null };
  if (text.length > TEXT_LIMITS.name) return unreadable(text, 'the name of one stop');
  let lines: string[] = [];
  const station = oneLine(text)
    .replace(WALK, '')
    .replace(DISTANCE, '')
    .replace(/\(([^()]*)\)/g, (bracket, inside: string) => {
      const named = readLines(inside).value;
      lines = named ?? lines;
      return named || !/\w/.test(inside) ? '' : bracket;
    })
    .replace(/^[\s,:\p{Pd}]+|[\s,:\p{Pd}]+$/gu, '');
  if (!station || readLines(station).value) return unreadable(text, 'the name of a stop, such as York St (F)');
  const walkingMinutes = readWalkingMinutes(WALK.exec(text)?.[0] ?? '').value;
  return {
    value: { station: oneLine(station), lines, walkingMinutes, distance: DISTANCE.exec(fold(text))?.[0] ?? null },
  };
}

/** Stations apart by semicolons, bars, line breaks, or commas that come before another name. */
export function readStops(text: string): Reading<Station[]> {
  if (/^\[\s*\{/.test(text) || text.length > TEXT_LIMITS.name * MAX_STATIONS) {
    return unreadable(text, 'a list of stations, such as York St (F); High St (A, C)');
  }
  const readings = splitList(text, /[;|\n]|,(?![^(]*\))(?! ?[\d.]+ ?-?(?:mi|block|feet|ft|km))/i).map(readStop);
  const value = readings.flatMap((reading) => reading.value ?? []).slice(0, MAX_STATIONS);
  return { value, warning: readings.find((reading) => reading.warning)?.warning };
}
