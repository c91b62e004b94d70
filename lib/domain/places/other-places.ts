import { remember } from '#lib/domain/remember';

const listOf = (text: string) => text.split(/,\s+/);

/** Without New York, and without MN, which the city writes for Manhattan. */
const STATE_CODES = `AL, AK, AZ, AR, CA, CO, CT, DE, DC, FL, GA, HI, ID, IL, IN, IA, KS, KY, LA, ME, MD, MA, MI, MS, MO, MT, NE,
  NV, NH, NJ, NM, NC, ND, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VT, VA, WA, WV, WI, WY`;
const STATE_NAMES = `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia,
  Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan,
  Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, North Carolina,
  North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah,
  Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming`;
const STATES = listOf(`${STATE_CODES}, ${STATE_NAMES}`).join('|');
// Without a comma or a ZIP code, 'Ct' is a court and 'Fl' a floor.
const STATE_AT_END = new RegExp(
  String.raw`(?:, ?(${STATES})\.?| (N\.?J\.?|New Jersey)|(?<=, [a-z ]+) (${STATES})(?=,? \d{5}))(?:,? \d{5}(?:-\d{4})?)?(?:,? (?:USA?|United States))?$`,
  'i',
);
/** With neither, only capitals after a town's name tell: 'Chelsea MA'. */
const CODE_AFTER_TOWN = new RegExp(
  String.raw`, (?!Suite|Ste|Unit|Studio|Room|Apt|Loft|Space)(?:[A-Z][a-z]+ )+(?!FL)(${listOf(STATE_CODES).join('|')})$`,
);

/** A country, or a British or Canadian postcode: London has a Soho and a Chelsea too. */
const ABROAD =
  /, (London|UK|United Kingdom|England|Canada|Australia|Hong Kong)(?: [A-Z]{1,2}\d\w?)?$|, (?!Suite|Ste|Unit|Studio|Room|Apt|Loft|Space)([A-Z][a-z]+,? (?:[A-Z]{2} )?(?:[A-Z]{1,2}\d[A-Z\d]? \d(?!FL)[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d))$/;

/** The state or foreign place that an address ends with, unless it is New York. */
export const otherStateIn = remember(
  (text) =>
    (STATE_AT_END.exec(text) ?? CODE_AFTER_TOWN.exec(text) ?? ABROAD.exec(text))?.slice(1).find(Boolean) ?? null,
);

/** Where a New York landlord's other buildings tend to be. None is also the name of a place in the city. */
const NEARBY = new Set(
  listOf(`new jersey, nj, jersey city, hoboken, newark, weehawken, secaucus, union city, west new york, north bergen,
    bayonne, kearny, fort lee, edgewater, englewood, hackensack, paramus, paterson, passaic, montclair, elizabeth, edison,
    princeton, hudson county, bergen, bergen county, essex county, westchester, westchester county, yonkers,
    mount vernon, mt vernon, new rochelle, white plains, port chester, tarrytown, scarsdale, rockland, nyack, beacon,
    newburgh, kingston, poughkeepsie, albany, buffalo, long island, nassau, nassau county, suffolk, suffolk county,
    great neck, lake success, garden city, mineola, hempstead, valley stream, hicksville, melville, huntington,
    hauppauge, connecticut, stamford, greenwich, norwalk, new haven, philadelphia, boston`),
);

export const isNearbyPlace = (name: string) => NEARBY.has(name.toLowerCase().replace(/\.|, n\.?y\.?$/g, ''));
