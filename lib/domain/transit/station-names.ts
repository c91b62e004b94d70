import { streetKey } from '#lib/domain/places/street-key';

const SHORT_FORMS = new Map(
  Object.entries({
    heights: 'hts',
    park: 'pk',
    avenues: 'avs',
    aves: 'avs',
    streets: 'sts',
    washington: 'wash',
    junction: 'jct',
  }),
);

/** 'Bedford Avenue' and 'Bedford Av' are one name, as are '14th Street - Union Square' and '14 St-Union Sq'. */
export const stationKey = (name: string) =>
  streetKey(name.replace(/[\p{Pd}/,()]/gu, ' '), null)
    .split(' ')
    .map((word) => SHORT_FORMS.get(word) ?? word)
    .join(' ');

/** Safe in a cookie, where dots divide one home from the next. */
export const placeId = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-');
