/** How the use tables see a district. A suffix changes nothing unless a section says so (11-25). */
export type Zone = {
  family: 'C' | 'M' | 'R';
  /** The table's column, from 1. */
  column: number;
  /** As a condition's `where` names it. */
  key: string;
  /** Follows the Special Mixed Use District's rules (123-21). */
  isMixed: boolean;
  /** A section that makes it differ from its column. */
  section?: string;
  /** The sections whose conditions do not hold in it. */
  lifts?: string[];
};

const COLUMNS = { C: 8, M: 3, R: 12 };
const M1: Zone = { family: 'M', column: 1, key: 'M1', isMixed: false };

/** The districts with rules of their own, the first match winning. */
const EXCEPTIONS: [RegExp, Zone][] = [
  [/^M1-\d[A-Z]?\/R\d+(-\d)?[A-Z]?$/, { ...M1, isMixed: true, section: '123-21' }],
  // It takes only 123-21 and 123-22 from the mixed districts, and has no size limits on shops.
  [/^M1-6D$/, { ...M1, isMixed: true, section: '42-312', lifts: ['42-162', '123-31', '123-33'] }],
  [/^M2-\dA$/, { ...M1, section: '42-316' }],
];

/** Null for a park, and for anything else that has no column. */
export function zoneOf(district: string): Zone | null {
  const exception = EXCEPTIONS.find(([pattern]) => pattern.test(district));
  if (exception) return exception[1];
  const [, family, digits] = /^([CMR])([1-9]\d?)(?:-\d+(?:\.5)?)?[A-Z]?$/.exec(district) ?? [];
  if ((family !== 'C' && family !== 'M' && family !== 'R') || Number(digits) > COLUMNS[family]) return null;
  const isSelectOverlay = /^C[12]-[1-4]$/.test(district);
  return { family, column: Number(digits), key: `${family}${digits}${isSelectOverlay ? 's' : ''}`, isMixed: false };
}
