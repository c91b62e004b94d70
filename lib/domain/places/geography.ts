import { remember } from '#lib/domain/remember';
import { GEOGRAPHY } from './areas/all';
import { POSTAL_CODES_BY_AREA, POSTAL_RANGES } from './areas/postal-codes';
import { BOROUGHS, type Borough } from './boroughs';
import { neighborhoodBySlug, type NeighborhoodSlug } from './neighborhoods';

export type Area = { name: string; borough: Borough; slug: NeighborhoodSlug | null };

const BOROUGH_NAMES: Record<Borough, string[]> = {
  Manhattan: ['Manhattan', 'MN', 'Manh', 'NYC', 'New York', 'New York City', 'New York County'],
  Brooklyn: ['Brooklyn', 'BK', 'Bkln', 'Bklyn', 'Kings', 'Kings County'],
  Queens: ['Queens', 'QN', 'Qns', 'Queens County'],
  Bronx: ['Bronx', 'BX', 'Bronx County'],
  'Staten Island': ['Staten Island', 'SI', 'Staten Is', 'Richmond', 'Richmond County'],
};

/** What a name that two boroughs share means on its own. Bay Terrace and Downtown could be either. */
const USUAL_BOROUGH = new Map<string, Borough>([
  ['Chelsea', 'Manhattan'],
  ['Murray Hill', 'Manhattan'],
  ['Sunnyside', 'Queens'],
]);

const SHORT_FORMS = new Map(
  Object.entries({
    saint: 'st',
    street: 'st',
    avenue: 'ave',
    heights: 'hts',
    square: 'sq',
    fort: 'ft',
    mount: 'mt',
    point: 'pt',
    center: 'ctr',
    district: 'dist',
    brooklyn: 'bk',
    bklyn: 'bk',
    north: 'n',
    south: 's',
    east: 'e',
    west: 'w',
    the: '',
    and: '',
  }),
);

/** One key for every way of typing a name: 'Bed-Stuy' and 'bedstuy', 'Saint George' and 'St. George'. */
const nameKey = remember((text) => {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return plain
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => SHORT_FORMS.get(word) ?? word)
    .join('');
});

const NAMES = BOROUGHS.flatMap(({ name: borough }) =>
  GEOGRAPHY[borough].flatMap(({ name, page = null, also = [] }) => {
    const area: Area = { name, borough, slug: page };
    return [name, ...also].map((text) => ({ text, area }));
  }),
);

const AREAS_BY_KEY = new Map<string, Set<Area>>();
for (const { text, area } of NAMES) {
  const key = nameKey(text);
  AREAS_BY_KEY.set(key, (AREAS_BY_KEY.get(key) ?? new Set<Area>()).add(area));
}

const BOROUGHS_BY_KEY = new Map(
  BOROUGHS.flatMap(({ name }) => BOROUGH_NAMES[name].map((text) => [nameKey(text), name] as const)),
);

const withoutState = (text: string) => text.replace(/,\s*N\.?Y\.?\s*$/i, '');

export function readBorough(text: string): Borough | null {
  return BOROUGHS_BY_KEY.get(nameKey(withoutState(text))) ?? null;
}

function areaNamed(text: string, borough: Borough | null): Area | null {
  const areas = [...(AREAS_BY_KEY.get(nameKey(text)) ?? [])];
  if (areas.length < 2) return areas[0] ?? null;
  return (
    areas.find((area) => area.borough === borough) ??
    areas.find((area) => area.borough === USUAL_BOROUGH.get(area.name)) ??
    null
  );
}

/** Brokers pair names ('Chelsea/Meatpacking'). The pair is its first area when both share a page. */
function pairedArea(text: string, borough: Borough | null): Area | null {
  const [first, ...others] = text.split(/[/&]|\band\b/i).map((part) => areaNamed(part, borough));
  return first?.slug && others.every((area) => area?.slug === first.slug) ? first : null;
}

/**
 * The area that a name or nickname means, also when its borough follows ('Sunnyside, Staten Island').
 * `borough` only settles shared names: SoHo is returned whatever it says, so that the caller can warn.
 */
export function findArea(text: string, borough: Borough | null = null): Area | null {
  const [name = '', ...rest] = withoutState(text).split(',');
  const boroughs = rest.map(readBorough);
  if (boroughs.includes(null)) return areaNamed(text, borough);
  const within = borough ?? boroughs[0] ?? null;
  return areaNamed(name, within) ?? pairedArea(name, within);
}

/**
 * Names and nicknames to look for in free text, each with one meaning. Submarkets named for a street are
 * left out, since '40 Wall Street' asks for an address.
 */
export const AREA_NAMES: { text: string; area: Area }[] = NAMES.filter(
  ({ text, area }) => findArea(text) === area && !/(Street|Avenue|Avenue South)$/.test(text),
);

/** The proper names of the smaller areas that roll up to a page. */
export function areasOf(slug: NeighborhoodSlug): string[] {
  const page = neighborhoodBySlug(slug);
  if (!page) return [];
  return GEOGRAPHY[page.borough].filter((row) => row.page === slug && row.name !== page.name).map((row) => row.name);
}

const fiveDigits = (zip: string) => /^(\d{5})(-?\d{4})?$/.exec(zip.trim())?.[1] ?? '';

export function boroughOfPostalCode(zip: string): Borough | null {
  const code = Number(fiveDigits(zip));
  return POSTAL_RANGES.find(({ from, to }) => from <= code && code <= to)?.borough ?? null;
}

export function areaOfPostalCode(zip: string): Area | null {
  const code = fiveDigits(zip);
  const [name] = Object.entries(POSTAL_CODES_BY_AREA).find(([, codes]) => codes.includes(code)) ?? [];
  return name ? areaNamed(name, boroughOfPostalCode(code)) : null;
}
