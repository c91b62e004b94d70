import { AMENITIES } from '#lib/domain/listings/amenities';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { AREA_NAMES } from '#lib/domain/places/geography';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { SUBWAY_LINES } from '#lib/domain/places/subway-lines';

/** `text` is the whole sentence once this is chosen. */
export type Suggestion = { label: string; kind: string; text: string; line?: string };

export const MOST_SUGGESTIONS = 6;
const LONGEST_FRAGMENT_WORDS = 3;
const SHORTEST_FRAGMENT = 2;

const plain = (text: string) => text.toLowerCase().replace(/['’.]/g, '').replace(/-/g, ' ');
const isPage = ({ name, slug }: (typeof AREA_NAMES)[number]['area']) => neighborhoodBySlug(slug)?.name === name;

const placesWhere = (wantsPages: boolean) =>
  AREA_NAMES.filter(({ area }) => isPage(area) === wantsPages).map(({ text, area }) => ({
    name: plain(text),
    label: area.name,
    kind: area.borough,
  }));

/** Likeliest first. Each name is one way to begin typing its label. */
const NAMES: (Omit<Suggestion, 'text'> & { name: string })[] = [
  ...BOROUGHS.map(({ name }) => ({ name: plain(name), label: name, kind: 'Borough' })),
  ...placesWhere(true),
  ...AMENITIES.flatMap(({ label, aliases }) =>
    [label, ...aliases].map((name) => ({ name: plain(name), label, kind: 'Amenity' })),
  ),
  ...['pet friendly', 'dog friendly'].map((name) => ({ name, label: 'Pet friendly', kind: 'Amenity' })),
  ...SUBWAY_LINES.filter((line) => !line.startsWith('S')).map((line) => ({
    name: `${plain(line)} train`,
    label: `${line} train`,
    kind: 'Subway',
    line,
  })),
  ...placesWhere(false),
];

/** The last words of a sentence, longest first, each with what comes before it. */
function fragmentsOf(sentence: string) {
  const starts = [...sentence.matchAll(/(?<=^|[\s,/(])[^\s,/(]/g)].map(({ index }) => index);
  return starts
    .slice(-LONGEST_FRAGMENT_WORDS)
    .map((at) => ({ lead: sentence.slice(0, at), typed: sentence.slice(at) }));
}

/** Places, lines and amenities that finish what is being typed. */
export function completions(sentence: string): Suggestion[] {
  for (const { lead, typed } of fragmentsOf(sentence)) {
    const start = plain(typed);
    // One letter can only be a line: 'near the L'.
    const known =
      start.trim().length < SHORTEST_FRAGMENT
        ? NAMES.filter(({ line }) => line && /(?:^|the |near |off )$/i.test(lead))
        : NAMES;
    const found = [
      ...known.filter(({ name }) => name.startsWith(start)),
      ...known.filter(({ name }) => start.length > SHORTEST_FRAGMENT && name.includes(` ${start}`)),
    ];
    const each = new Map(found.map(({ name, ...rest }) => [rest.label, { ...rest, text: lead + rest.label }]));
    if (each.size > 0) return [...each.values()].slice(0, MOST_SUGGESTIONS);
  }
  return [];
}

/** What could be the start of an address: a house number and what follows, or a street's name by itself. */
export function addressFragment(sentence: string) {
  const found = /(?<=^|\b(?:at|on|in) )\d[\d-]*(?: [\p{L}\p{N}'’.]*){0,4}$|^\p{L}{3,}(?: [\p{L}\p{N}]*){0,2}$/iu.exec(
    sentence,
  );
  return found && found[0].length >= SHORTEST_FRAGMENT
    ? { lead: sentence.slice(0, found.index), typed: found[0] }
    : null;
}
