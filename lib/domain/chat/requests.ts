import type { Sort } from '#lib/domain/search/options';

const OWNER = new RegExp(
  [
    String.raw`\b(?:i|we) (?:own|manage) (?:an?|the|some|several|two|three|\d+) (?:(?!(?:in|and|that|needs?) )\S+ ){0,2}(?:building|propert(?:y|ie)|warehouse)s?\b`,
    String.raw`\b(?:i['’]?m|i am|we['’]re|we are) (?:an? |the )?(?:landlord|(?:building|property) (?:owner|manager))s?\b`,
    String.raw`(?<!\b(?:my|the|a) )\b(?:list|advertise|rent out|lease out) (?:my|our) (?:\S+ ){0,2}(?:building|propert(?:y|ie)|space|loft|office|studio|unit|floor)s?\b`,
    String.raw`\b(?:want|like|need) to (?:list|advertise)(?: (?:it|them|an?)\b|\W*$)`,
  ].join('|'),
  'i',
);

const MAY_I = String.raw`\b(?:(?:can|could|may) (?:i|we)|(?:like|love|want) to) (?:come (?:and |to |by to )?)?`;
const DAY = String.raw`(?:today|tonight|tomorrow|(?:this|next) (?:week(?:end)?|morning|afternoon)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|in person)`;
// 'Can I see lofts in Bushwick' is a search, so seeing takes one space, with a day or nothing after it.
const SEE = '(?:see|view|look at|check out)';
const VISIT = new RegExp(
  String.raw`${MAY_I}(?:(?:tour|visit)\b|${SEE} (?:it|this one|that one)\W*$|${SEE} (?:it|them|this|that|the|an?|one|\d+)\b.*\b${DAY}\b|(?:come|stop|drop) by\b)`,
  'i',
);

const OFFERS_SPACE =
  /\b(?:list(?:ed)?|listing (?:it|them|my|our|with)|advertis\w+|post|market|(?:rent|lease) (?:\w+ )?out|vacan\w+|empty|(?:find|need|get|want|for) (?:an? |new )?tenants?|fill|work with|get started|for (?:rent|lease))\b/i;
const NOT_A_TOUR =
  /\b(?:your (?:office|team)|video|virtual\w*|remote\w*|online|without|alone|cancel\w*|reschedul\w+|(?:don|can|won)['’]?t)\b|, (?:what|where|is|are|which)\b/i;

/** To say that one is a landlord asks how to list only if nothing else is asked. */
const offersSpace = (message: string) =>
  OWNER.test(message) &&
  (OFFERS_SPACE.test(message) || !/[,?]|[.!] |\b(?:and|but|how|need|want)\b/i.test(message.replace(OWNER, '')));

/** The plain question behind a request whose places and days would pass for a search, or null. */
export function questionBehind(message: string): string | null {
  if (offersSpace(message)) return 'How do I list my space with you?';
  return VISIT.test(message) && !NOT_A_TOUR.test(message) ? 'How do I schedule a tour?' : null;
}

const SUPERLATIVES: [RegExp, Sort][] = [
  [/\b(?:cheapest|least expensive|most affordable|lowest[ -](?:priced?|rent|cost))\b/i, 'price-asc'],
  [/\bmost expensive\b/i, 'price-desc'],
  [/\b(?:biggest|largest)\b/i, 'size-desc'],
  [/\bsmallest\b/i, 'size-asc'],
  [/\b(?:newest|latest)\b/i, 'newest'],
];
/** No list of spaces answers 'the cheapest neighborhood' or 'the smallest lease'. */
const RANKS_SOMETHING_ELSE =
  /(?:est|expensive|affordable) (?:neighbou?rhood|area|borough|lease|team|budget)|\b(?:latest|newest) (?:i|we|you|date|time)\b|\bat the latest/i;

/** The order that 'the cheapest space' asks for, and the message without those words. */
export function readOrder(message: string): { sort: Sort; rest: string } | null {
  const found = !RANKS_SOMETHING_ELSE.test(message) && SUPERLATIVES.find(([words]) => words.test(message));
  return found ? { sort: found[1], rest: message.replace(found[0], '') } : null;
}

const WONDERING =
  /^(?:(?:i(?: was|['’]?m| am)? )?(?:just )?(?:wonder(?:ing)?|curious)|any idea|(?:do|might|would) you (?:happen to )?know|(?:can|could) you (?:please )?tell me|(?:i|we)(?:['’]d| would)? (?:like|love|want|need) to know)(?! (?:more|about))(?: if| whether)?,? /i;
const HEDGING = /^(?:perhaps|maybe|i (?:suppose|guess|think)|i['’]?m afraid|would you mind(?= trying)),? /i;

/** 'I was wondering if it has a sink' asks 'it has a sink?' */
export function withoutCourtesy(message: string) {
  const direct = message.replace(HEDGING, '');
  return WONDERING.test(direct) ? direct.replace(WONDERING, '').replace(/[.?]*$/, '?') : direct;
}
