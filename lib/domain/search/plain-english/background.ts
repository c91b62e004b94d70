import { pattern, type Sentence } from './sentence';

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

const WE = String.raw`(?:i|we)(?:['’]?m|['’](?:re|ve)| am| are)?`;
const ADVERBS = `(?: ${anyOf('all both mostly just also really only still now actually recently currently usually often finally definitely urgently desperately ideally probably basically have had been')})*`;
export const SPACE = '(?:studio|office|loft|workshop|atelier|(?:work ?)?space|room|suite|spot|place|shop)s?';
export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
export const WANTS = anyOf(
  String.raw`need(?:s|ed|ing)? want(?:s|ed|ing)? look(?:ing?)? seek(?:s|ing)? search(?:ing)? hop(?:e|ing) hunting requires? prefers? would iso in\ssearch ready\s(?:for|to) trying\sto interested in\sthe\smarket`,
);
/** Where a tenant who types no commas turns to what they want. */
const TURN = String.raw`(?:but|so|(?<!(?:squeezed|crammed|packed|moved) )into|(?:and )?(?:${WE} )?(?:now )?${WANTS}|and (?:${WE}|can|have to)|budget|(?:under|max) \$?\d\S*|any(?:thing|one)|(?<!\b(?:my|our|an?|the|this|that|in|of|current|old|last) (?:\S+ )?|\b(?:my|our|an?) (?:\S+ ){2,4})(?:studio|office|loft))`;
const until = (turn: string) => String.raw`(?!\p{L})(?:(?![,.;:!?](?!\d)|\s[-–—]\s|[—()]|\s(?:${turn})(?![\p{L}-])).)*`;
const CLAUSE_START = String.raw`(?<=^|[,.;:!?()–—-] ?|\b(?:and|but|so|because|since|as|cause|cuz|hi|hello|hey) )`;

const ENDS =
  '(?:ends?|ended|is (?:almost )?(?:up|over|ending)|expire[sd]?|expiring|runs (?:out|through|until|till)|up(?! to))';

/** In 'moving from Chicago in March', the date is when they need the space. */
const ARRIVES = String.raw`(?:in|on|by) (?<=(?:moving|relocating) from [^,.;]{1,40})(?:(?:early|mid|late)[ -])?${MONTH}`;

/** Where the tenant lives, and what they have now or have seen. Nothing in it is what they are asking for. */
const THEIR_OWN = pattern(
  `(?:${[
    `(?:${WE} |they |who )?(?:all |both |mostly )?(?<!to )(?:lives?|lived|living)(?= (?:\\d+ years )?(?:in|near|on|off|around|out|by|up)\\b)`,
    '(?:commut(?:e|es|ing)|com(?:e|es|ing)|travel(?:s|ing)?) (?:in )?from',
    '(?:easy |quick |short |good )?commute to',
    '(?:(?:got|getting|being|been|was|were) )?(?:priced|kicked|pushed|forced) out of',
    `(?:${WE} )?(?:currently|presently)(?= (?!available|vacant|${WANTS}))`,
    `(?:right )?now ${WE} (?:in|at|have|pay|paying|rent|renting)`,
    `${WE} (?:now|already) (?:in|at|have|pay|paying|rent|renting)`,
    `(?:${WE} (?:pay|rent)|(?:${WE} )?(?:paying|renting|spending))(?=(?:[^,.]|,\\d){0,40} (?:now|today|currently|atm|rn|at the moment)\\b)`,
    `(?:(?:${WE} )?(?:already )?(?:(?<=\\b(?:i|we|['’]ve) )(?:had(?= an? )|rented)|leased(?= (?:in|an?) )|been (?:in|at|renting|sharing|subletting))|${WE} (?:already )?(?:have|share|own)(?= an? (?:(?!to |for )\\S*[^\\s,.] ){0,3}(?:${SPACE}|store)))`,
    `(?:saw|toured|was (?:quoted|offered)|got quoted|(?:every|any)thing ${WE} (?:seen?|found|find))(?! (?:your|the|this|\\d+ (?!sf|sq)))(?<!(?:table|band|chop|a) saw)(?!.*\\b(?:your (?:web)?site|listed|available)\\b)`,
    '(?:my|our|the) (?:current|old|last|previous|existing)(?= (?!budget|team|head ?count))',
    `(?:current|last|previous) (?:rent|${SPACE}|lease|location|size):?`,
    `${WE} in an? [\\d,]+ ?(?:sf|sq)\\p{L}*`,
    `(?:(?:my|our) (?:\\S+ ){0,2}(?:lease|sublet) (?:\\S+ ){0,3}?|(?:lease|sublet) )${ENDS}`,
    '(?:(?:my|our) (?:rent|landlord) (?:\\S+ ){0,3}?|(?:rent|landlord) (?:just |has )?)(?:went|is going|going up|raised|is raising|jumped|doubled|sold|wants)',
    `the (?:building|${SPACE}) ${WE} (?:in|at|rent|have)`,
    'the (?:first|other)(?: one)? is',
    '(?:clients|customers|patients|students|staff|visitors) (?:coming )?from',
    '(?:moving|relocating|move|working|work|be|get) out of|(?:moving|relocating|move) from',
    '(?:leaving|losing|lost|outgrew|outgrown|outgrowing|grown out of|giving up|downsizing from|upgrading from)',
    String.raw`(?:${WE} )?paying(?= \$?\d\S* (?:a month )?for .*[,.;] (?:but |and )?(?:${WE} )?${WANTS}\b)`,
    '(?:used to|was paying|were paying|been paying)',
  ].join('|')})${until(String.raw`${TURN}|to(?! \$?\d)|to(?= [\d,.]+k? ?(?:r?sf|sq))|${ARRIVES}`)}`,
);

/** After 'I' or 'we', these lead to a request. Any other verb may only tell of the tenant. */
const ASKS =
  anyOf(`${WANTS} am are was were an? the in at from after on not do don['’]?t can can['’]?t cannot could will
  won['’]?t wouldn['’]?t shall should must may might gotta wanna like love wish expect(?!\\sto) plan(?:ning)? aim(?:ing)? think(?:ing)? thought guess
  wonder(?:ing)? consider(?:ing)? try find get rent(?:ing)? leas(?:e|ing) pay spend afford budget(?:ed|ing)? mov(?:e|ing)
  relocat(?:e|ing) open(?:ing)? start(?:ing)? expand(?:ing)? target(?:ing)? focus(?:ed|ing)? willing able happy fine ok(?:ay)?
  hate avoid know top max cap rely depend commit accept good flexible ready keen based to about around up \\d\\S* \\$\\S*`);
/** After 'my' or 'our', these name a part of the request. */
const TERMS =
  anyOf(`budget max(?:imum)? min(?:imum)? limit cap ceiling range price ideal dream goal target top absolute upper total
  monthly first second preferred preferences? favou?rite needs? requirements? criteria must wish(?:list)? move start time(?:line|frame)? plan search`);
const FIRM = anyOf('company firm team business practice agency start-?up nonprofit organization client');
const TELLS = [
  String.raw`${WE}${ADVERBS}(?!${ADVERBS} ${ASKS}(?![\p{L}'’])) \p{L}+(?<! (?:have|had|been))(?:(?<= (?:run|manage|use|keep|left))|(?! (?:for )?an? (?:\S+ )?${SPACE} ))`,
  String.raw`${WE}${ADVERBS} (?:have|do)(?! (?:not|to|need|want|have|like|prefer|an? (?:\S+ )?budget|about|around|up to)\b| \$?\d)`,
  String.raw`(?:my|our|most of (?:my|our|the)) (?!${TERMS}\b|(?:\S+ )?${FIRM}(?: of \S+)? (?:is|are|will be) (?:moving|relocating|opening|expanding))\p{L}+`,
  // Somebody else: 'suppliers are all in Queens', 'a friend pays $800'.
  String.raw`(?:(?!(?:${TERMS}|${WANTS}|${SPACE}|i|we|it|that|which|what|listings?|location|area|rent|size)\b)[\p{L}'’]+ ){1,4}(?:(?:is|are)${ADVERBS} (?:in|at|from|near|based|located)|pays|paid|quoted|charge[sd]|works|teaches|goes)`,
  '(?:was|were) (?:at|in)',
  '(?:getting ready|preparing) for',
  String.raw`moved|established|founded|started|opened|signed|graduat\p{L}+|born|raised|grew up|been|since|after \d+|this is|(?<!and |-)work(?:ing)? (?:in|at|near)`,
];
const THEIR_STORY = pattern(
  `(?:${CLAUSE_START}(?:${TELLS.join('|')})|(?:that|who) (?:has|have) (?:been|served|worked|operated))${until(String.raw`${TURN}|(?:for|find|get|rent|about|share) an? (?:\S+ )?${SPACE}|try|can|approved|covers|allows`)}`,
);

/** These make it sure that a clause is no request. */
const OF_THEIR_LIFE = new RegExp(
  `\\b${anyOf(`work(?:s|ing)? teach(?:es)? study job school apartment home house gym shop store moved grew born been was were since
  name clients customers patients suppliers pays paid quoted charge[sd] makes? earns? raised sells? sales paint takes? walk bike
  drive commute partner husband wife kids? friend`)}\\b`,
  'i',
);

const STAYS =
  /\b(?:nearby|near(?:by)? (?:home|me|us|there)|close (?:by|to home)|stay(?:ing)?|same (?:area|neighbou?rhood)|the (?:area|neighbou?rhood))\b/i;

/** 'We are a design studio' names no kind of space. */
const THEIR_TRADE = pattern(
  String.raw`(?=studio|office|workshop)(?<=(?:${WE}|we run|i run) an? (?:[\p{L}\p{N}-]+ ){0,4})(?<!(?:for|in|need|seeking) (?:an? )?(?:\S+ )?)(?:studio|office|workshop)`,
);

/**
 * Sets aside what the tenant has now, and marks the rest of their story for the readers to weigh.
 * Returns those clauses if they want to stay where they are.
 */
export function setAsideBackground(sentence: Sentence): string[] {
  const clauses = sentence.find(THEIR_OWN);
  for (const clause of clauses) sentence.setAside(clause);
  const story = sentence.find(THEIR_STORY);
  sentence.story.push(...story.map((clause) => ({ ...clause, isSure: OF_THEIR_LIFE.test(clause.text) })));
  for (const trade of sentence.find(THEIR_TRADE)) sentence.take(trade);
  return STAYS.test(sentence.open) ? [...clauses, ...story].map(({ text }) => text) : [];
}
