import { BOROUGHS } from './boroughs';

/** The 30 neighborhoods that have a page. Smaller areas roll up to them in geography.ts. */
export const NEIGHBORHOODS = [
  { slug: 'astoria', name: 'Astoria', borough: 'Queens' },
  { slug: 'brooklyn-army-terminal', name: 'Brooklyn Army Terminal', borough: 'Brooklyn' },
  { slug: 'brooklyn-heights', name: 'Brooklyn Heights', borough: 'Brooklyn' },
  { slug: 'brooklyn-navy-yard', name: 'Brooklyn Navy Yard', borough: 'Brooklyn' },
  { slug: 'bushwick', name: 'Bushwick', borough: 'Brooklyn' },
  { slug: 'chelsea', name: 'Chelsea', borough: 'Manhattan' },
  { slug: 'clinton-hill', name: 'Clinton Hill', borough: 'Brooklyn' },
  { slug: 'downtown-brooklyn', name: 'Downtown Brooklyn', borough: 'Brooklyn' },
  { slug: 'dumbo', name: 'DUMBO', borough: 'Brooklyn' },
  { slug: 'east-williamsburg', name: 'East Williamsburg', borough: 'Brooklyn' },
  { slug: 'financial-district', name: 'Financial District', borough: 'Manhattan' },
  { slug: 'flatiron', name: 'Flatiron', borough: 'Manhattan' },
  { slug: 'fort-greene', name: 'Fort Greene', borough: 'Brooklyn' },
  { slug: 'gowanus', name: 'Gowanus', borough: 'Brooklyn' },
  { slug: 'greenpoint', name: 'Greenpoint', borough: 'Brooklyn' },
  { slug: 'hudson-yards', name: 'Hudson Yards', borough: 'Manhattan' },
  { slug: 'long-island-city', name: 'Long Island City', borough: 'Queens' },
  { slug: 'lower-east-side', name: 'Lower East Side', borough: 'Manhattan' },
  { slug: 'midtown-manhattan', name: 'Midtown Manhattan', borough: 'Manhattan' },
  { slug: 'midtown-south', name: 'Midtown South', borough: 'Manhattan' },
  { slug: 'nomad', name: 'NoMad', borough: 'Manhattan' },
  { slug: 'prospect-heights', name: 'Prospect Heights', borough: 'Brooklyn' },
  { slug: 'red-hook', name: 'Red Hook', borough: 'Brooklyn' },
  { slug: 'ridgewood', name: 'Ridgewood', borough: 'Queens' },
  { slug: 'soho', name: 'SoHo', borough: 'Manhattan' },
  { slug: 'south-williamsburg', name: 'South Williamsburg', borough: 'Brooklyn' },
  { slug: 'sunset-park', name: 'Sunset Park', borough: 'Brooklyn' },
  { slug: 'tribeca', name: 'Tribeca', borough: 'Manhattan' },
  { slug: 'union-square', name: 'Union Square', borough: 'Manhattan' },
  { slug: 'williamsburg', name: 'Williamsburg', borough: 'Brooklyn' },
] as const;

export type Neighborhood = (typeof NEIGHBORHOODS)[number];
export type NeighborhoodSlug = Neighborhood['slug'];

export const neighborhoodBySlug = (slug: string | null) => NEIGHBORHOODS.find((place) => place.slug === slug);

/** The boroughs that have neighborhood pages, each with its own. */
export const NEIGHBORHOODS_BY_BOROUGH = BOROUGHS.map((borough) => ({
  ...borough,
  places: NEIGHBORHOODS.filter((place) => place.borough === borough.name),
})).filter(({ places }) => places.length > 0);
