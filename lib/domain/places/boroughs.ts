export const BOROUGHS = [
  { slug: 'brooklyn', name: 'Brooklyn' },
  { slug: 'manhattan', name: 'Manhattan' },
  { slug: 'queens', name: 'Queens' },
  { slug: 'bronx', name: 'Bronx' },
  { slug: 'staten-island', name: 'Staten Island' },
] as const;

export type Borough = (typeof BOROUGHS)[number]['name'];
export type BoroughSlug = (typeof BOROUGHS)[number]['slug'];

export const BOROUGH_CHOICES = Object.fromEntries(BOROUGHS.map(({ name }) => [name, name]));

export const boroughBySlug = (slug: string) => BOROUGHS.find((borough) => borough.slug === slug);
export const boroughByName = (name: string | null) => BOROUGHS.find((borough) => borough.name === name);

export const boroughInSentence = (name: string) => (name === 'Bronx' ? 'the Bronx' : name);
