// Plain data, which browsers may load.
import type { UseSlug } from './uses';

/** Parts of a kind of work that landlords bar alone. 'No kilns' leaves room for a potter who fires elsewhere. */
export const PROCESSES = [
  { slug: 'kilns', use: 'ceramics', words: '(?:electric )?kilns?|(?:kiln )?firing' },
  { slug: 'welding', use: 'metalwork', words: 'weld(?:ing|ers?)?' },
  { slug: 'drums', use: 'music', words: 'drum(?:s|mers?|ming)?' },
  { slug: 'tattooing', use: 'salon', words: 'tattoo(?:s|ing| (?:artist|shop|studio|parlor)s?)?' },
  { slug: 'filming', use: 'photo-film', words: 'filming|film shoots?' },
  { slug: 'screenprinting', use: 'printing', words: 'screen ?print(?:ing|ers?)|silk ?screen(?:ing)?' },
] as const satisfies { slug: string; use: UseSlug; words: string }[];

export type ProcessSlug = (typeof PROCESSES)[number]['slug'];

export const PROCESS_SLUGS = PROCESSES.map(({ slug }) => slug);

export const processesOf = (use: UseSlug) => PROCESSES.filter((part) => part.use === use).map(({ slug }) => slug);
