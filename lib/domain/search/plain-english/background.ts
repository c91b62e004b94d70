import { pattern, type Sentence } from './sentence';

const WE = String.raw`(?:i|we)(?:['’]?m|['’]re| am| are)?`;
const WANTS = String.raw`(?:now )?(?:needs?|wants?|look(?:ing)?|seek(?:ing)?|search(?:ing)?|hop(?:e|ing)|would|iso|in search)\b`;
/** To the end of the clause, or to where the tenant turns to what they want. */
const REST = String.raw`(?:(?![,.;:!?](?!\d)|\s[-–—]\s|[—()]|\s(?:but|so|to(?! \$?\d)|into|(?:and )?(?:${WE} )?${WANTS}|and (?:${WE}|can|have to))\s).)*`;

/** Where the tenant lives, and what they have now. Its places and figures are not what they are asking for. */
const THEIR_OWN = pattern(
  `(?:${[
    `(?:${WE} |they |who )?(?:all |both |mostly )?(?:lives?|living)(?= (?:in|near|on|off|around|out|by|up)\\b)`,
    '(?:commut(?:e|es|ing)|com(?:e|es|ing)|travel(?:s|ing)?) (?:in )?from',
    '(?:easy |quick |short |good )?commute to',
    '(?:(?:got|getting|being|been|was|were) )?(?:priced|kicked|pushed|forced) out of',
    `(?:${WE} )?(?:currently|presently) (?!available|vacant|${WANTS})`,
    `(?:right )?now ${WE} (?:in|at|have|pay|paying|rent|renting)`,
    `${WE} (?:now|already) (?:in|at|have|pay|paying|rent|renting)`,
    '(?:my|our|the) (?:current|old|last|previous|existing) (?!budget|team|head ?count)',
    '(?:my|our) (?:\\S+ )?(?:lease|sublet) (?:\\S+ ){0,3}?(?:ends?|is (?:up|ending)|expires?|runs out)',
    '(?:my|our) (?:rent|landlord) (?:\\S+ ){0,3}?(?:went|is going|raised|doubled|sold)',
    '(?:moving|relocating|move) (?:out of|from)',
    '(?:leaving|losing|lost|outgrew|outgrown|outgrowing|grown out of|giving up|downsizing from|upgrading from)',
    '(?:used to|was paying|were paying|been paying)',
  ].join('|')})${REST}`,
);
const STAYS =
  /\b(?:nearby|near(?:by)? (?:home|me|us|there)|close (?:by|to home)|stay(?:ing)?|same (?:area|neighbou?rhood)|the (?:area|neighbou?rhood))\b/i;

/** 'We are a design studio' names no kind of space. */
const THEIR_TRADE = pattern(
  String.raw`(?<=(?:${WE}|we run|i run) an? (?:[\p{L}\p{N}-]+ ){0,4})(?<!(?:for|in|need|seeking) (?:an? )?(?:\S+ )?)(?:studio|office|workshop)`,
);

/** Sets aside what the tenant tells of themselves. Returns those clauses if they want to stay where they are. */
export function setAsideBackground(sentence: Sentence): string[] {
  const clauses = sentence.find(THEIR_OWN);
  for (const clause of clauses) sentence.setAside(clause);
  for (const trade of sentence.find(THEIR_TRADE)) sentence.take(trade);
  return STAYS.test(sentence.open) ? clauses.map(({ text }) => text) : [];
}
