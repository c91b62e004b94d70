import type { Feed } from './feeds';

export type Agency = {
  name: string;
  /** Stops that riders know by another name than the feed's. Those that get one name become one station. */
  renames?: [RegExp, string][];
  /** Stations where a change of train means a change of level. */
  slowChanges?: string[];
};

const KNOWN: [RegExp, Agency][] = [
  [/long island rail/i, { name: 'LIRR' }],
  [/metro-north/i, { name: 'Metro-North' }],
  [/^path$|trans-hudson/i, { name: 'PATH' }],
  [
    /^nj transit/i,
    {
      name: 'NJ Transit',
      renames: [
        [/.*secaucus (upper|lower) level/i, 'Secaucus Junction'],
        [/^penn station light rail.*/i, 'Newark Penn Station'],
        [/ (light rail|hblr|railroad) sta(tion)?$| \[rr\]$|(?<=^edison) station$/i, ''],
        [/^msu$/i, 'Montclair State University'],
        [/^mlk drive$/i, 'MLK Drive'],
        [/^njpac\/centre street$/i, 'NJPAC/Centre Street'],
        [/^middletown n[jy]$/i, 'Middletown'],
        [/ jct\.$/i, ' JUNCTION'],
      ],
      slowChanges: ['Secaucus Junction'],
    },
  ],
];

/** Any other feed goes by the name that it gives itself. */
export function agencyOf(feed: Feed): Agency {
  const name = feed<'agency_name'>('agency')[0]?.agency_name ?? '';
  return KNOWN.find(([pattern]) => pattern.test(name))?.[1] ?? { name };
}

export function stopName(given: string, { renames = [] }: Agency) {
  const name = renames.reduce((text, [pattern, better]) => text.replace(pattern, better), given.trim());
  const isShouted = name === name.toUpperCase();
  return isShouted ? name.toLowerCase().replace(/(?<![\w'])[a-z]/g, (letter) => letter.toUpperCase()) : name;
}
