// The words that may stand beside a fact without changing it. Any other word leaves the fact unknown.
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { SEARCH_AREAS } from '#lib/domain/places/search-areas';
import { remember } from '#lib/domain/remember';
import { pattern, type Finding } from './sentences';

const wordSet = (...lists: string[]) => new Set(lists.flatMap((list) => list.split(/\s+/)));

export const SPACE = String.raw`(?:studio|space|loft|unit|suite|office|workspace|workshop|shop|warehouse|storefront|room|sublet|sublease)`;

const PRAISE = `abundant airy amazing ample authentic awesome beautiful beautifully big brand bright charming cheap
  affordable classic clean commercial convenient cool cozy creative dramatic dreamy dry efficient enormous excellent
  exceptional expansive fabulous fantastic flex flexible full fully furnished generous giant good gorgeous grand great
  heavy duty high huge ideal impressive incredible industrial large lofty lovely massive modern new newly nice open
  original oversized perfect prewar prime proper quiet rare raw real really renovated roomy secure small soaring solid
  spacious spectacular strong stunning sun sunny sunlit drenched filled super tall true truly unique versatile very
  whopping wide wonderful windowless lockable locking locked finished built prebuilt turnkey boutique corner
  opportunity column columns sprinklered sprinkled skylit skylighted lit conditioned heated insulated soundproof soundproofed
  painted freshly fresh white box whitebox recently gut restored historic landmark converted distinctive elegant
  sleek stylish inspiring peaceful calm serene comfortable compact little tiny simple basic modest decent reliable handy useful
  easy vast cavernous towering majestic breathtaking striking remarkable outstanding superb terrific
  exclusive premier quality professional functional usable north south east west facing naturally light well
  maintained kept managed vacant empty spotless tidy gem beauty special best plentiful serious monster proper legit
  thoughtfully meticulously lovingly tastefully genuine wow even just freestanding standalone story single`;

export const HARMLESS = wordSet(
  PRAISE,
  `a an the this it its it's you your yours you'll we there there's here is are has have comes come with w and plus also
  too both all get gets enjoy enjoys features featuring feature offers offering boasts boasting includes including
  include included equipped complete amenities highlights details specs perks pros cons rules note please yes now currently already
  available throughout of in lots plenty tons studio space loft unit suite office workspace workshop shop warehouse
  storefront art artist artist's artists work working maker production we're i located situated outfitted fitted contains sits ours being additionally importantly finally fyi
  find still place floorplate welcome hi hello there're provides pairs combines retains everything's sports showcases benefits highlighted delivers
  but though although however while`,
);

/** What a space has. One may stand beside a fact in a list, but not in the fact's own item. */
export const FEATURES = String.raw`(?:windows?|skylights?|light|lighting|sunlight|daylight|exposures?|views?|walls?|brick|columns?|beams?|floors|flooring|ceilings|sprinklers?|radiators?|heat|heating|heaters?|a/c|ac|hvac|conditioning|air|wi-?fi|internet|fiber|security|cameras|intercom|outlets|shelving|shelves|furniture|desks|layout|plan|finishes|character|charm|frontage|lock|locks|gas|power|electric|electricity|bib|concrete|hardwood|shades|coffee|mailbox|counters?|cabinets|dust collection|mini[ -]splits?|sun|glass|tables?|workbench(?:es)?|racks?|lockers|blinds|buzzer|alarm|thermostat|neighbors|community|vibes?|fridge|microwave)`;
/** Other parts of the premises, which may have facts of their own. */
export const PARTS = String.raw`(?:bath|bathrooms?|restrooms?|toilets?|showers?|kitchens?|kitchenette|pantry|lounge|lobby|doorman|super|roof|rooftop|deck|terrace|yard|backyard|courtyard|balcony|mezzanine|closets?|storage|parking|dock|docks|elev(?:ators?)?|entrance|entry|doors?|gate|offices|rooms|room|gym|drive-in|mailroom|lot|driveway|garage|basement|cellar|reception|area)`;
/** What an ad bars besides kinds of work. */
export const HABITS = String.raw`(?:pets?|dogs?|cats|smoking|smokers|living|sleeping|live/work|solvents?|fumes|chemicals|flames?|dust|resin|oils?|spraying|spray paint(?:ing)?|brokers?|fees?|deposit)`;

/** These move what is said to another place or time, or make it a wish. No list makes them harmless. */
export const SHIFTS = new RegExp(pattern`\b(?:
  other|others|another|some|select|certain|most|many|larger|bigger|smaller|upper|lower|neighbou?r\w*|adjacent|adjoining|nearby|next|elsewhere|upstairs|downstairs
  |sister|annex|across|around the corner|down the (?:street|block|road)|previous\w*|former\w*|prior|last|once|used to|was|were|had|originally|formerly
  |soon|coming|future|planned|plans|proposed|will|would|could|can|may|might|should|must|if|unless|when|optional|options?|possib\w+|potential\w*|upgrades?
  |want\w*|wish\w*|need\w*|seek\w*|looking|requir\w+|ask|inquire|whether|unlike|instead|pictured|photos|renderings?)\b`);

/** These take back what was said of a thing, wherever they stand. */
export const FAULTS = new RegExp(pattern`\b(?:
  broken|out of (?:service|order|commission)|(?:not|n't|no longer|never) (?:currently |yet )?(?:work|run|operat|function|connect|hook|in (?:service|use)|avail|install|includ|for tenant)\w*
  |disconnected|capped|removed|decommissioned|shut (?:off|down)|(?:is|are|been|currently) down|off[ -]limits|repair\w*|being (?:replaced|rebuilt|fixed|modernized)|suspended|discontinued|sealed|dead|gone|no longer|kidding|typo|correction|hooked up|needs? (?:work|fixing|a new))\b`);

const DENIAL = `no not non without w/o lacks lack lacking neither nor or any isn't doesn't don't does do aren't never sorry
  unfortunately offer provided offered installed present none unavailable`;
const OF_BUILDING = `our building building's property tenants tenant site on`;
const FITTED = 'own dedicated private installed existing place inside';
const RULES = `insurance due to per policy house our lease ${OF_BUILDING} ${DENIAL} allowed permitted ok okay fine welcome welcomed friendly prohibited strictly absolutely premises kind at all`;
const PLUMBING = `${FITTED} hot cold running water deep double stainless steel basin slop utility kitchen kitchenette pantry wet right clay trap each every en ensuite center two room itself`;
const POWER = `${FITTED} power electric electrical electricity service supply panel subpanel sub wired wiring upgraded updated metered separately at on meter served by fed individually`;

const OWN: Record<string, string> = {
  ceiling: `ceiling ceilings height heights clear about approx approximately around roughly over at least minimum min up to max overhead measure
    exposed vary varies range beamed vaulted timber wood tin concrete barrel from ranging between peak soaring`,
  power: POWER,
  load: `floor floors load loads loading live capacity rated rating for at to hold holds support supports carry concrete slab reinforced wood of`,
  door: `${FITTED} one two three 1 2 3 double steel electric motorized street level entry entrance loading measuring opening drive to`,
  freight: `${OF_BUILDING} ${FITTED} shared common one two three 1 2 3 4 passenger elevator elevators manual manually operated automatic
    automated self service keyed access to direct directly opens into capacity served by takes holds carries use goes right straight`,
  water: PLUMBING,
  sharedWater: `${PLUMBING} ${OF_BUILDING} shared share shares common communal hall hallway corridor floor same down across off just outside door
    access to basement area by restrooms bathrooms`,
  ventilation: `${FITTED} well mechanical mechanically ducted powerful fan fans vents system hood window wall roof to outside exterior fresh air interior room`,
  access: `${OF_BUILDING} secure secured keys key keyed fob card keycard keyless via by members hours only daily days week unlimited`,
  noise: `${RULES} so make making floor`,
  work: `${RULES} forbidden barred banned accepted accommodate can't won't oil allow allows permit permits accept prohibits welcomes landlord use uses used as for be cannot
    suitable suited suits unsuitable appropriate approved zoned intended restricted only light professional general law electric
    live anything everything except other business businesses practice studios spaces shops companies company`,
  stepFree: `${OF_BUILDING} accessibility completely entirely access entrance entry from door street sidewalk level to ramp via by at floor story stairs of no`,
  tenure: `${DENIAL.replace(' or ', ' ')} totally completely entirely own desk spot half term short long runs lease from landlord owner direct directly plug play`,
  sharing: `one two three four 1 2 3 4 other others painter painters people person designers woodworkers photographers potters makers`,
  cost: `${DENIAL} pricing rent price rate lease monthly asking month cost costs bill bills charge charges extra additional at incl inc excl excluded
    excludes excluding inclusive us covers cover covered free tenant tenants tenant's pay pays paid responsible responsibility for to by on landlord owner
    separate separately billed charged metered meter submetered individually dues membership sub direct directly utilities utility utils except their own as well
    electric electrical electricity elec power con ed coned heat heating hot cold water gas internet wifi wi fi fiber speed fast a/c ac air
    conditioning cooling central cleaning janitorial trash garbage carting rubbish removal pickup service real estate property re tax taxes
    basic steam nightly daily weekly usage use usually about around typically`,
};

type Topic = keyof typeof SUBJECTS;

/** The words by which a clause speaks of each topic. */
export const SUBJECTS = {
  ceiling: /\b(?:ceilings?|headroom|clearance)\b/,
  power: /\b(?:amps?|phase|power|panel|volts?)\b/,
  load: /\bload\b/,
  door: /\b(?:doors?|gate|roll-?up)\b/,
  freight: /\b(?:freight|elevators?|lift)\b/,
  water: /\b(?:sinks?|water|plumbing|drains?)\b/,
  ventilation: /\b(?:vent\w*|exhaust|fans?|booth|hood)\b/,
  access: /\b(?:access|hours|closed|closes|locked|locks)\b/,
  noise: /\b(?:noise|loud|volume)\b/,
  work: /(?!)/,
  stepFree: /\b(?:steps?|stairs?|stoop|flights?|ramp|elevators?)\b(?! (?:from|to|away))/,
  tenure: /\b(?:sub-?le\w+)\b/,
  cost: /(?!)/,
};

const TOPICS: [RegExp, Topic][] = [
  [/^ceiling/, 'ceiling'],
  [/^(?:amps|volts|phase)/, 'power'],
  [/^floorLoad/, 'load'],
  [/^door/, 'door'],
  [/^freight/, 'freight'],
  [/^(?:water|floorDrain)/, 'water'],
  [/^ventilation/, 'ventilation'],
  [/Hours$/, 'access'],
  [/^noise/, 'noise'],
  [/^(?:use|process):/, 'work'],
  [/^stepFree/, 'stepFree'],
  [/^cost:/, 'cost'],
];
export const topicOf = remember((key): Topic => TOPICS.find(([keys]) => keys.test(key))?.[1] ?? 'tenure');

const OWN_WORDS = new Map(Object.entries(OWN).map(([name, words]) => [name, wordSet(words)]));
const DENIAL_WORDS = wordSet(DENIAL);

/** Whether the rule that gave a finding knows this word. */
export function isOwnWord({ key, value }: Finding, word: string) {
  const isDenial = value === false || value === 'none' || (key === 'phase' && value === 1);
  const topic = topicOf(key);
  const list = key === 'water' && value === 'shared' ? 'sharedWater' : topic;
  return Boolean(
    OWN_WORDS.get(list)?.has(word) ||
    (key === 'volts' && /^outlets?$/.test(word)) ||
    (isDenial && DENIAL_WORDS.has(word)) ||
    (key === 'privacy' && value === 'shared' && OWN_WORDS.get('sharing')?.has(word)),
  );
}

const PLACE = [...SEARCH_AREAS, ...BOROUGHS]
  .map(({ name }) => name.toLowerCase().replace(/[^a-z]+/g, '\\W{1,2}'))
  .toSorted((a, b) => b.length - a.length)
  .concat('lic', 'nyc', 'bed-stuy', 'midtown')
  .join('|');
const STOREY = String.raw`(?:\d+(?:st|nd|rd|th)|ground|first|second|third|fourth|fifth|sixth|top|full|entire)[ -](?:floor|fl\b)`;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b\.?`;

/** Runs of words that are harmless together, though not each alone. */
export const HARMLESS_PHRASES = new RegExp(
  pattern`(?:approx\.? |about |~)?\b\d[\d,]*\+?[ -]?(?:r?sf|sq\.? ?f(?:ee|oo)?t\.?|square[ -]f(?:ee|oo)t)(?![a-z])
  |(?<!\bfor )\$[\d,.]+k?(?: ?(?:/|per |a )(?:mo(?:nth)?|sf|yr|year)\b)+|^\$[\d,.]+k?
  |\b(?:in (?:the heart of |prime |east |north |south )?(?:${PLACE})\b|(?:${PLACE})(?=(?: [a-z]+)? ${SPACE}\b))
  |\bat \d+ (?:[a-z]+ ){1,2}(?:st|street|ave|avenue)\b
  |\b${STOREY}(?=(?: [a-z]+)? (?:${SPACE}|walk)| ?(?:,|$))(?<!\b(?:on|in|at|to|from|of) (?:the )?${STOREY})|^${STOREY}(?= with)
  |\b(?:located )?on the ${STOREY}(?<=(?:^|\b${SPACE} (?:is )?)(?:located )?on the ${STOREY})
  |\b(?:located )?(?:in|of) (?<=(?:^|\b(?:${SPACE}|floor|sf|ft) )(?:located )?(?:in|of) )an? (?:[a-z\d-]+ ){0,3}(?:building|warehouse|factory)\b
  |\b(?:for (?:rent|lease)|no[ -](?:broker'?s? )?fee|(?:each|every|all) (?:of (?:the|our) )?${SPACE}s?|(?:our|the) ${SPACE}s(?= (?:all )?(?:have|feature|offer|come))|plug[ -](?:and|&|n)[ -]play|move-in ready|as well)\b
  |\bfor (?:easy |all |your )?(?:deliveries|loading|load-ins?|cleanup|clean-up|tenants|brushes|equipment|machinery)\b(?= ?(?:$|[,.!]|and))
  |(?<=\b${SPACE} (?:is |measures )?)\d+(?:'| ?ft)? ?(?:x|by) ?\d+(?:'| ?ft)?
  |\bfor (?:moving|hauling|loading|getting|washing|cleaning) (?:[a-z]+ ){0,2}(?:in and out|brushes|work|gear|equipment|up)\b
  |(?<=(?:rent|price) is |around |about )\$[\d,.]+(?: ?(?:/|per |a )mo(?:nth)?)?(?! (?:extra|more))|\b(?:that|which) locks\b|^we(?:'re| are) on the ${STOREY}
  |^(?:studio|suite|unit) #?\d+[a-z]?(?= is an? )|\bfor (?:an?|one) (?:artist|painter|person)\b(?<=${SPACE} for \w+ \w+)|\b(?:looking for|seeking|who needs?) an? (?:\w+ )?(?:place|space) to work\b|\bwired for\b|^(?:our|my) ${SPACE}(?= (?:has|features|is))|\b\w+-style(?= ${SPACE})|\bextra(?=[ -](?:large|wide|tall|high|deep))|\b(?:via|by) (?:the )?elevator\b(?<=(?:accessible|free),? .*)|^(?:an? |former )?(?:(?:sunny|bright|large|small|huge|raw|private) )?(?:basement|cellar|garage|photo|painting|ceramics?|dance|music|recording|design|fabrication|craft|sculpture)(?= (?:studio|workshop|loft|unit|shop)\b)
  |\b(?:365 days a year|come and go as you please(?= with)|serv(?:es?|ing) (?:all floors|every floor)|bathed in (?:natural )?light|no hidden fees|all-inclusive|make loading easy)\b|\bcolumn[ -]free\b|^\W*loading:|\bstill in place\b
  |\bavailable (?:now|immediately)\b|(?<=${SPACE} )for \d+(?:(?:-| to )\d+)? people\b`,
  'g',
);

/** A sublet's dates. */
export const TERM_DATES = new RegExp(
  pattern`\b(?:from|starting|until|till|through|thru|to|ends?|ending|expir\w+|exp\.?)(?: on| in|:)? (?:the end of )?
    (?:(?:\d\d? )?${MONTH}(?: \d\d?(?:st|nd|rd|th)?\b,?)?(?: (?:of )?\d{4})?|\d[\d/-]+)|\b\d+[ -](?:month|year)\b`,
  'g',
);
