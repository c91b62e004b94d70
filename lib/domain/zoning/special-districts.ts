import { BESIDE_HOMES, onGroundUpTo, type Condition, type UseGroup } from './use-tables';

export type SpecialDistrict = {
  name: string;
  section: string;
  /** What it does to the tables. Without this, its rules have not been worked into them, and every answer is unknown. */
  effect?: { summary: string; adds?: [UseGroup[], Condition][]; replaces?: Record<string, Condition> };
};

/** By the symbols of the Resolution's Appendix B, which PLUTO uses too. */
export const SPECIAL_DISTRICTS: Record<string, SpecialDistrict> = {
  MX: { name: 'Mixed Use', section: '123-21', effect: { summary: 'Its rules are part of these answers.' } },
  LM: {
    name: 'Lower Manhattan',
    section: '91-10',
    effect: {
      summary:
        'Its use rules are about signs. Shopping streets, the South Street Seaport and Water Street have further rules, which these answers leave out.',
    },
  },
  SNX: {
    name: 'SoHo-NoHo Mixed Use',
    section: '143-11',
    effect: {
      summary: 'Its limits on uses are part of these answers.',
      replaces: {
        '42-162': {
          where: 'M1',
          section: '143-11',
          text: 'Up to 10,000 sq ft, or 25,000 with the main entrance on a wide street.',
          most: { ground: 25_000, upper: 25_000 },
        },
      },
    },
  },
  HSQ: {
    name: 'Hudson Square',
    section: '88-13',
    effect: {
      summary: 'Its rules are part of these answers.',
      adds: [
        [['VI', 'VIII'], onGroundUpTo(10_000, 'M1', '88-13')],
        [['VI', 'VII', 'VIII', 'IX'], { ...BESIDE_HOMES, where: 'M1', section: '88-13' }],
        [['X'], { ...BESIDE_HOMES, where: 'M1', section: '88-14' }],
      ],
    },
  },
  '125': { name: '125th Street', section: '97-00' },
  BNY: { name: 'Brooklyn Navy Yard', section: '144-10' },
  BPC: { name: 'Battery Park City', section: '84-00' },
  CL: { name: 'Clinton', section: '96-00' },
  DB: { name: 'Downtown Brooklyn', section: '101-10' },
  EC: { name: 'Enhanced Commercial', section: '132-00' },
  G: { name: 'Gowanus', section: '139-00' },
  HY: { name: 'Hudson Yards', section: '93-00' },
  LI: { name: 'Little Italy', section: '109-00' },
  LIC: { name: 'Long Island City Mixed Use', section: '117-00' },
  MID: { name: 'Midtown', section: '81-11' },
  MSX: { name: 'Midtown South Mixed Use', section: '121-10' },
  TA: { name: 'Transit Land Use', section: '95-00' },
  TMU: { name: 'Tribeca Mixed Use', section: '111-10' },
  US: { name: 'Union Square', section: '118-00' },
  WCH: { name: 'West Chelsea', section: '98-00' },
};

/** MX-2 and MX-8 share a chapter. */
export const findSpecialDistrict = (symbol: string): SpecialDistrict | undefined =>
  SPECIAL_DISTRICTS[symbol.toUpperCase().replace(/-\d+$/, '')];

export function specialDistrictName(symbol: string) {
  const name = findSpecialDistrict(symbol)?.name;
  return name ? `the Special ${name} District (${symbol})` : `the special district ${symbol}`;
}
