// The signs that a clause tells of the tenant: its tense, its subject, and whose thing it names.
import { anyOf, MONTH, SPACE, WANTS, WE } from '../words';
import { ADVERB, cue, HELPERS, TERM } from './grammar';

export const PAST =
  anyOf(`was were had did got went took gave paid spent found saw seen lost left sold bought grew grown began
  came told said ran fell met outgrew outgrown been born hit used_to wasn't weren't didn't hadn't`);
const ADJECTIVES =
  anyOf(`located situated needed wanted preferred required included allowed permitted furnished interested
  capped limited attached connected suited zoned equipped priced filled shared listed rented tired scared settled
  renovated dedicated enclosed ventilated conditioned heated sized lighted windowed finished(?=_(?:with|to))`);

/** Another time, or a home or job: the whole clause is then about that. */
export const OF_THEIR_LIFE = cue(
  String.raw`(?<!(?:'ve|have|has|any\w+|you|u) (?=got))${PAST}|(?<=\b(?:i|we|it|that|which) )(?:made|built|kept|cost)|cost (?:me|us)`,
  String.raw`(?<=\b(?:i|we|they|he|she|it|'ve|just|recently) )(?!${ADJECTIVES}\b(?<!rented|shared))\w{2,}[^e\W]ed`,
  String.raw`(?!${ADJECTIVES}\b)\w{2,}[^e\W]ed(?<!hundred)(?= (?:(?:an?|the|my|our|us|me|to|in|from|at|out|up|on|last)\b|\$))`,
  String.raw`^now (?:in|at|based)|^(?:have|now|today|currently|current|at present|before|previously|what ${WE} have)$|ago|last (?:time|year|month|week|spring|summer|fall|winter)|these days|at the moment|atm|rn|so far`,
  String.raw`(?:home|apartment|apt|house|day job|job|landlord|hq|mine|ours)(?:'s| is| are| has| wants)|^(?:\w+ )?(?:current|last|previous|old|existing|present) (?:rent|${SPACE}|lease|location|size|one|set-?up|situation|building|address)`,
  String.raw`(?:my|our) (?!(?:\w+ )?${TERM}\b|realistic)(?:\S+ ){0,3}${SPACE} (?:is|has)(?! to\b)`,
  String.raw`(?:lease|sublet|residency) (?:\S+ ){0,3}?(?:ends?|is (?:almost )?(?:up|over|ending)|expir\w+|runs|up(?! to))`,
  String.raw`(?:${WE} (?:${ADVERB} )?(?:pay|rent|share|occupy|sublet|spend|own|in|at|have (?:in(?! mind)|at|on))|${WE} (?:${ADVERB} )?(?:renting|sharing|subletting|paying)|pays|charges|costs)(?! (?:the market|search|need|up to|under|on time|no more))`,
  String.raw`${WE} (?:${ADVERB} )?have an? (?:(?!to |for )\S+ ){0,4}(?:${SPACE}|store|desk|unit)`,
  String.raw`(?<!(?:available|ready|in|start|starting|from|right|for|by) )now$(?<=\b(?:in|at|have|pay|paying|rent|renting|is)\b.*)|(?:right )?now ${WE} (?:in|at|have|pay|paying|rent|renting)`,
);

/** These turn to their life wherever they stand, even inside a request. */
export const TURNS_TO_THEIR_LIFE = cue(
  String.raw`(?:${WE} |they |who )?(?:${ADVERB} )?(?<!\bto )(?:lives?|lived|living)(?= (?:\d+ years )?(?:in|near|on|off|around|out|by|up|at|along|close|right|across|down|over|within|next)\b)`,
  String.raw`(?:${WE} )?(?:currently|presently)(?= (?!available|vacant|${HELPERS}${WANTS}))`,
  String.raw`(?:commut(?:e|es|ing)|com(?:e|es|ing)|travel(?:s|ing)?|clients|customers|patients|students|staff|visitors|originally|references) (?:in |over )?from|commutes? to|(?:(?:start|take|for) an? (?:new )?)(?:job|position|fellowship|residency)(?= (?:in|at) )`,
  String.raw`(?:mov(?:e|ing)|relocating|downsizing|upgrading|upsizing) (?:here |back |over |up )?from(?! ${MONTH}\b| \d+/)|(?:mov(?:e|ing)|relocating|work(?:ing)?|coming|be|get(?:ting)?|priced|kicked|pushed|forced) out of`,
  String.raw`(?<!any(?:one|body) )(?:leaving|losing|outgrowing|giving up|replac(?:e|ing)|vacating|been paying|(?:leave|escape|swap|trade)(?= (?:my|our) ))|(?:my|our)(?= [\d,]+ ?(?:sf|sq))`,
  String.raw`(?<!(?:near|to|from|of|by) )(?:my|our|the) (?:current|old|last|previous|existing|present|former)(?= (?!budget|team|head ?count))`,
  String.raw`(?<!(?:near|for|close to|next to|by|(?:walk|mins?|minutes|distance|blocks?) (?:from|of|to)|be|as|open|start|set up|move|moving|relocate|relocating) )(?:my|our) (?!(?:\w+ )?${TERM}\b|own|first|second|very)(?:(?!(?:for|in|an?|to|and) )\S+ ){1,2}(?:studio|office|loft|workshop|space)(?! (?:needs?|is looking))`,
  String.raw`(?:at|in) (?:my|our) (?:house|home|apartment|apt|place)`,
  String.raw`(?:than|instead of|unlike|compared to) (?:my|our|the (?=\$|\d|one))\S*|(?:up|down) from(?= \$?\d)`,
);

/** A clause with a subject or a finite verb. Anything else is a fragment, such as 'Bushwick, 300 sf'. */
export const IS_PROSE = cue(
  String.raw`${WE}|ive|theres|they(?:'\w+)?|s?he(?:'s)?|(?:it|that|there|\w{4,})'s(?= (?:in|an?|the|at|on|only|just|\$|\d))|is|are|has|have|isn't|aren't|doesn't|(?<!(?:for|near|to|with|by|fit) )(?:my|our|their|his|her|me)`,
  String.raw`^(?:(?:and|but) )?(?:since|after|because|while|when|although|as an?|(?:getting ready|preparing) for|graduating|teaching|studying|based|(?:work(?:ing)?|teach) (?:in|at|near)|paying(?! (?:up to|under)))`,
  String.raw`resident|native|\w+[ -]based|grad(?:uate)?|alum\w*|transplant|years (?:in|at|of|with)|back from|new to|(?<!(?:stay|around|near|from|in) )here$`,
  String.raw`^it(?:'s)?|^the (?:\w+ ){1,2}(?:in|on|at(?! \d)|across|down)|^the (?:first|other|\w+ one|one|${SPACE})$`,
  anyOf(
    'teaches goes gets takes opens closes says tells keeps sells makes runs comes gives sits owns rents(?=_(?:in|an?))',
  ),
);

/** Words ahead of a wish that say who wishes: 'I'm a Bushwick painter', 'our Dumbo firm'. */
export const INTRODUCES = cue(
  String.raw`${WE} (?!(?:${ADVERB} )*(?:$|think|guess|know|going|on the|in |said))\S+`,
  String.raw`^(?:(?:and|but|so) )?(?:my|our|most of|as an?) (?!(?:\w+ )?${TERM}\b|${SPACE} $)\S+`,
);

/** 'My office is too loud' judges what they have. */
export const OF_THEIR_OWN = new RegExp(String.raw`^(?:(?:and|but|so) )?(?:my|our) (?!(?:\w+ )?${TERM}\b)`, 'i');

/** A fragment that places somebody rather than a space: 'Longtime tenant in Greenpoint'. */
export const PLACES_SOMEBODY =
  /^(?!(?:\S+ )?[\d$~]|(?:around|about|roughly|either|only|just|or|and|not?|start\w*|mov\w+|from|for|close|near|right|located|available|ready)\b)\S+(?: \S+)*? (?:in|at|on|from) /i;

/** What is said against a place or a price, by someone who has given up on it. */
export const COMPLAINS = cue(
  String.raw`expensive|pric(?:e?y|ed)|changed|far|crazy|insane|nuts|over|dead|gentrif\w+|home|where|not|no|\w+n't`,
);
