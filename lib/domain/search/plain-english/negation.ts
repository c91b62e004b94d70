import type { Sentence } from './sentence';
import type { Span } from './span';

const NEGATOR = String.raw`no|not|non|never|nothing|neither|without|w/o|except|(?<!(?:or|plus) |/)minus|excluding|exclude|avoid|avoiding|allergic to|(?:scared|afraid) of|hates?|nobody|no one|rul(?:e|ed|ing) out|skip|sick of|tired of|rather not|outside|other than|(?:stay(?:ing)?|keep) out of|steer clear of|away from|far from|(?:anywhere|anything|everywhere) but|(?:do|does|ca|wo)n['’]?t|isn['’]?t|(?:can['’]?t|cannot) (?:justify|manage|swing|stretch|handle|cover|offer|spare)|cannot|not (?:interested in|looking for) (?:\p{L}+ ){1,2}n?or`;
const BRIDGE =
  'a|an|the|any|in|at|on|of|for|to|be|near|around|close|too|need|wants?|have|has|like|require|care|about|looking|interested|really|anything|anywhere|pay|spend|go|afford|do|sign|commit|with|being|next|make|use|using|it|think|i|we|can|could|much|going|travel|commute|trek|move|end up|able|trying|send|show|me|us|suggest|bother|consider|include';
const BEFORE = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${NEGATOR})(?: (?:${BRIDGE})){0,6}[ -]$`, 'iu');
const AFTER =
  /^(?:-free| (?:is |are )?(?:not|isn['’]?t|aren['’]?t) (?:allowed|needed|necessary|required|important|permitted|ok|a must|a dealbreaker|an issue|a (?:concern|priority)|an option)| (?:(?:do|does|wo)n['’]?t|do not|does not|will not) (?:matter|work)| or (?:not|unfurnished)| (?:is |are )?(?:optional|out(?! of)|(?<=(?:is|are) )out|(?:way |a bit |just )?too (?:far|expensive|pricey|much|high|small|big|large|long|short|soon|late)))\b/i;
const TWO_NEGATIVES =
  /(?:\b(?:(?:ca|wo|could)n['’]?t|cannot|nothing) (?:\S+ ){0,3}without|(?:n['’]t|\bnot) (?:rul(?:e|ing) out|say no to|hate|opposed to|against)) (?:an? )?$/i;
const ALSO = /^(?:,? (?:or|nor) (?:in |an? |the )?| ?\/ ?)$/i;
const LISTED = /^(?:,? and |, | & )(?:an? |the )?$/i;

/** 'Anywhere in Brooklyn but Bushwick.' */
const ALL_BUT =
  /(?<=\b(?:anywhere|all|any part) (?:in|of) [^,.;]{3,20} )(?:but|besides|apart from|aside from|save for) $/i;

/** The span widened to the words that negate it, or null when none do. */
export function negationOf(sentence: Sentence, { start, end }: Span): Span | null {
  if (TWO_NEGATIVES.test(sentence.text.slice(0, start))) return null;
  const allBut =
    /^(?:$|[,.;!]| or | and )/.test(sentence.text.slice(end)) && ALL_BUT.exec(sentence.text.slice(0, start));
  const before = (allBut || BEFORE.exec(sentence.open.slice(0, start)))?.[0] ?? '';
  const after = AFTER.exec(sentence.open.slice(end))?.[0] ?? '';
  return before || after ? { start: start - before.length, end: end + after.length } : null;
}

/** 'I don't need a kitchen' sets no limit, so nothing is lost with it. */
export const INDIFFERENT = /\b(?:need(?:ed)?|necessary|required?|important|optional|care|matter|ha(?:ve|s) to)\b/i;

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
    // 'No showers, kitchen or roof deck' is one list, and 'no pets, freight elevator' is not.
    const endsInOr = /^,? n?or /i.test(sentence.after(mention));
    // The areas of one region share their words.
    if (open && (mention.end <= open.end || ALSO.test(link) || ((throughLists || endsInOr) && LISTED.test(link))))
      open.end = Math.max(open.end, mention.end);
    else if ((open = negationOf(sentence, mention))) refusals.push(open);
    (open ? refused : wanted).push(mention);
  }
  for (const refusal of refusals) sentence.take(refusal);
  return { wanted, refused, refusals };
}
