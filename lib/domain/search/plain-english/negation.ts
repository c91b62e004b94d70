import type { Sentence, Span } from './sentence';

const NEGATOR = String.raw`no|not|non|never|nothing|neither|without|w/o|except|excluding|exclude|avoid|avoiding|allergic to|hate|skip|sick of|tired of|rather not|outside|other than|away from|far from|(?:anywhere|anything|everywhere) but|(?:do|does|ca|wo)n['’]?t|cannot`;
const BRIDGE =
  'a|an|the|any|in|at|on|of|for|to|be|near|around|close|too|need|want|have|has|like|require|care|about|looking|interested|really|anything|anywhere|pay|spend|go|afford|do|sign|commit|with|being';
const BEFORE = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${NEGATOR})(?: (?:${BRIDGE})){0,5}[ -]$`, 'iu');
const AFTER =
  /^(?:-free| (?:is |are )?(?:not|isn['’]?t|aren['’]?t) (?:allowed|needed|necessary|required|important|permitted|ok|a must|a dealbreaker|an option)| (?:is |are )?(?:optional|out|too (?:far|expensive|pricey)))\b/i;
const ALSO = /^(?:,? (?:or|nor) (?:in |an? |the )?| ?\/ ?)$/i;
const LISTED = /^(?:,? and |, | & )$/i;

/** The span widened to the words that negate it, or null when none do. */
export function negationOf(sentence: Sentence, { start, end }: Span): Span | null {
  const before = BEFORE.exec(sentence.open.slice(0, start))?.[0] ?? '';
  const after = AFTER.exec(sentence.open.slice(end))?.[0] ?? '';
  return before || after ? { start: start - before.length, end: end + after.length } : null;
}

/** 'I don't need a kitchen' sets no limit, so nothing is lost with it. */
const INDIFFERENT = /\b(?:need(?:ed)?|necessary|required?|important|optional|care)\b/i;

/** Only places can be excluded, so any other refusal sets no limit. */
export function noteRefusal(sentence: Sentence, { start, end }: Span): void {
  const words = sentence.text.slice(start, end);
  if (!INDIFFERENT.test(words)) sentence.setAside({ start, end });
}

/** Takes out the words of each refusal. A negation runs on through 'or', and through a list of places. */
export function splitNegated<T extends Span>(sentence: Sentence, mentions: T[], { throughLists = false } = {}) {
  const [wanted, refused, refusals]: [T[], T[], Span[]] = [[], [], []];
  let open: Span | null = null;
  for (const mention of mentions.toSorted((a, b) => a.start - b.start)) {
    const link: string = open ? sentence.text.slice(open.end, mention.start) : '';
    // The areas of one region share their words.
    if (open && (mention.end <= open.end || ALSO.test(link) || (throughLists && LISTED.test(link))))
      open.end = Math.max(open.end, mention.end);
    else if ((open = negationOf(sentence, mention))) refusals.push(open);
    (open ? refused : wanted).push(mention);
  }
  for (const refusal of refusals) sentence.take(refusal);
  return { wanted, refused, refusals };
}
