// Rows of the Zoning Resolution's use tables, as amended in 2024. Change one only from the text: see docs/developer/zoning.md.

export type UseGroup = 'III' | 'VI' | 'VII' | 'VIII' | 'IX' | 'X';

export type Condition = {
  /**
   * The districts in which it holds. `C1s` and `C2s` are the select overlays (C1-1 to C1-4 and C2-1 to C2-4), and `MX`
   * is an M1 district that is paired with a residence district.
   */
  where: string;
  section: string;
  text: string;
  /** A limit in square feet on the ground floor, and above it. */
  most?: { ground: number; upper?: number };
};

/**
 * A table's section, and the row's cells: ● permitted, – not permitted, S with a size limit, P with other conditions.
 * U, which only allows a use outdoors too, is left out.
 */
type Cells = [section: string, cells: string];

export type UseRow = {
  name: string;
  group: UseGroup;
  /** C1 to C8, M1 to M3, and R1 to R12. */
  C: Cells;
  M?: Cells;
  R?: Cells;
  conditions: Condition[];
  readOn: string;
};

const readOn = '2026-12-31';

/** Where a group has no table for residence districts, these uses are absent, or need a special permit. */
export const RESIDENCE_SECTIONS: Record<UseGroup, string> = {
  III: '22-131',
  VI: '22-10',
  VII: '22-17',
  VIII: '22-18',
  IX: '22-00',
  X: '22-00',
};

const upTo = (most: number, where: string, section: string): Condition => ({
  where,
  section,
  text: `Up to ${most.toLocaleString('en-US')} sq ft.`,
  most: { ground: most, upper: most },
});

export const onGroundUpTo = (most: number, where: string, section: string): Condition => ({
  where,
  section,
  text: `Up to ${most.toLocaleString('en-US')} sq ft on the ground floor, and any size above it.`,
  most: { ground: most },
});

const performance = (where: string, section: string): Condition => ({
  where,
  section,
  text: 'Must keep within the city’s performance standards, which limit such things as vibration, heat, glare and fire risk.',
});

const HAZARDS = 'equipment with an environmental rating of A, B or C, or work that needs a risk management plan';

export const BESIDE_HOMES: Condition = {
  where: 'MX',
  section: '123-22',
  text: `Must keep within the city’s performance standards. In or next to a building with homes, no ${HAZARDS}.`,
};

/** 32-421 holds for every use of groups VI to X. */
export const TWO_STORIES: Condition = {
  where: 'C1 C1s C2 C2s C3',
  section: '32-421',
  text: 'Businesses may take up only two floors of the building, and none above a floor with homes.',
};

const STORED_BESIDE_HOMES: Condition = {
  where: 'MX',
  section: '123-22',
  text: 'In or next to a building with homes, no substances in amounts that need a risk management plan.',
};

const production = (name: string, cells: string): UseRow => ({
  name,
  group: 'X',
  C: ['32-201', cells],
  M: ['42-201', '●P ●P ●P'],
  conditions: [
    upTo(3000, 'C1s', '32-202'),
    upTo(5000, 'C1 C2 C2s', '32-202'),
    onGroundUpTo(10_000, 'C4 C5 C6 C7', '32-202'),
    performance('C1 C1s C2 C2s C4 C5 C6 C7 C8', '32-203'),
    { where: 'C1 C1s C2 C2s C4 C5 C6 C7', section: '32-203', text: `No ${HAZARDS}.` },
    performance('M1 M2 M3', '42-202'),
    BESIDE_HOMES,
  ],
  readOn,
});

const TABLES = {
  VI: ['32-161', '42-161'],
  VII: ['32-171', '42-17'],
  VIII: ['32-181', '42-181'],
  IX: ['32-191', '42-191'],
} as const;

function row(name: string, group: keyof typeof TABLES, inC: string, inM: string, ...conditions: Condition[]): UseRow {
  return { name, group, C: [TABLES[group][0], inC], M: [TABLES[group][1], inM], conditions, readOn };
}

const LICENSED = 'Only care by, or under, a professional licensed by New York State.';

export const USE_ROWS = {
  clinics: {
    name: 'ambulatory health care facilities',
    group: 'III',
    C: ['32-131', '●P ●P ●P ●P ●P ●P ●P ●P'],
    R: ['22-131', '– – ●SP ●SP ●P ●P ●P ●P ●P ●P ●P ●P'],
    conditions: [
      { where: 'C1 C1s C2 C2s C3 C4 C5 C6 C7 C8', section: '32-133', text: LICENSED },
      { where: 'R3 R4 R5 R6 R7 R8 R9 R10 R11 R12', section: '22-133', text: LICENSED },
      { where: 'R3 R4', section: '22-132', text: 'Up to 1,500 sq ft in R3-1, R3A, R3X, R4-1, R4A and R4B.' },
    ],
    readOn,
  },
  nonCommercialGalleries: {
    name: 'non-commercial art galleries',
    group: 'III',
    C: ['32-131', '● ● ● ● ● ● ● ●'],
    R: ['22-131', '● ● ● ● ● ● ● ● ● ● ● ●'],
    conditions: [],
    readOn,
  },

  largeGoodsShops: row(
    'clothing, furniture and electronics retailers',
    'VI',
    '●S ●S – ● ● ● ● ●',
    '●S – –',
    upTo(10_000, 'C1 C1s C2 C2s', '32-162'),
    upTo(10_000, 'M1', '42-162'),
  ),
  smallGoodsShops: row('book, gift, shoe and jewelry retailers', 'VI', '● ● – ● ● ● ● ●', '● – –'),
  otherShops: row('used merchandise and miscellaneous retailers', 'VI', '● ● – ● ● ● ● ●', '● ● ●'),
  professionalServices: row('professional and technical services', 'VI', '● ● – ● ● ● ● ●', '● ● ●'),
  instruction: row('other schools and instruction', 'VI', '● ● – ● ● ● ● ●', '● – –'),
  catering: row(
    'special food services',
    'VI',
    '●S ● ● ● ● ● ● ●',
    '● ● ●',
    upTo(3000, 'C1s', '32-162'),
    upTo(10_000, 'C1', '32-162'),
  ),
  fitness: row(
    'health and fitness establishments',
    'VI',
    '●P ●P ●P ●P ●P ●P ●P ●',
    '● ● ●',
    ...[
      { where: 'C1 C1s C2 C2s C3 C4 C5 C6 C7', section: '32-163' },
      { where: 'MX', section: '123-33' },
    ].map((place) => ({
      ...place,
      text: 'Weights, machines, court sports and adult martial arts must be indoors, and in a shared building need an acoustical engineer’s sign-off. Yoga, Pilates and exercise dance do not.',
    })),
  ),
  personalCare: row('personal care services', 'VI', '● ● – ● ● ● ● ●', '● ● ●'),

  offices: row('business and professional offices, health care included', 'VII', '● ● – ● ● ● ● ●', '● ● ●'),

  galleries: row('art galleries', 'VIII', '● ● – ● ● ● ● ●', '● ● ●'),
  artStudios: row('art, music, dancing or theatrical studios', 'VIII', '● ● – ● ● ● ● ●', '● ● ●'),
  productionStudios: row(
    'production or entertainment studios',
    'VIII',
    '●S ●S – ● ● ● ● ●',
    '● ● ●',
    upTo(10_000, 'C1 C1s C2 C2s', '32-182'),
  ),
  halls: row('banquet, function or reception halls', 'VIII', '● ● – ● ● ● ● ●', '● ● ●'),

  warehouses: row(
    'warehouses',
    'IX',
    '– – – – – – – ●',
    '●P ●P ●P',
    performance('M1 M2 M3', '42-193'),
    STORED_BESIDE_HOMES,
  ),
  wholesale: row(
    'wholesale establishments',
    'IX',
    '●SP ●SP – ●SP ●SP ●SP ●SP ●P',
    '●P ●P ●P',
    upTo(2500, 'C1 C1s C2 C2s', '32-193'),
    {
      where: 'C4 C5 C6 C7',
      section: '32-193',
      text: 'Up to 5,000 sq ft, or any size above the ground floor if only samples are stored.',
      most: { ground: 5000 },
    },
    { where: 'C1 C1s C2 C2s C4 C5 C6 C7 C8', section: '32-194', text: 'No produce or meat market.' },
    performance('M1 M2 M3', '42-193'),
    STORED_BESIDE_HOMES,
  ),

  food: production('other food manufacturing', '●SP ●SP – ●SP ●SP ●SP ●SP ●P'),
  apparel: production('apparel and textile manufacturing', '●SP ●SP – ●SP ●SP ●SP ●SP ●P'),
  wood: production('furniture and other wood product manufacturing', '●SP ●SP – ●SP ●SP ●SP ●SP ●P'),
  printing: production('printing', '●SP ●SP – ●SP ●SP ●SP ●SP ●P'),
  plastics: production('plastics and rubber products manufacturing', '– – – – – – – –'),
  clay: production('clay product manufacturing', '●SP ●SP – ●SP ●SP ●SP ●SP ●P'),
  metal: production('fabricated metal product manufacturing', '– ●SP – ●SP ●SP ●SP ●SP ●P'),
  miscellaneous: production('miscellaneous manufacturing', '●SP ●SP – ●SP ●SP ●SP ●SP ●P'),
} satisfies Record<string, UseRow>;
