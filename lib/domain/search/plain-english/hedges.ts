import type { Sentence } from './sentence';
import type { Span } from './span';
import { anyOf, SPACE } from './words';

const FIRM_NEED =
  /(?<!(?:not|n['’]t|no)(?: an?| really| strictly)? )\b(?:must|need|needs|require[sd]?|essential|ha(?:s|ve) to|non-?negotiable)\b/i;
/** These govern the whole list that follows, up to a firm need. */
const HEADS_A_LIST =
  /\b(?<!\ba )(?:bonus(?:es| points)?|nice[ -]to[ -]haves?|extra (?:points|credit)|(?:perfect|ideal) world|optional:|wants:(?<=(?:needs|musts):.*))(?<rest>[^.;!?]{0,60})$/i;
const SOFTENS =
  /\b(?:ideally|preferably|hopefully|maybe|if possible|(?:would|wouldn['’]?t|won['’]?t|['’]d) (?:mind|say no to|turn down|prefer|be (?:nice|great|lovely|cool) (?:to|if))|(?:do|does)n['’]?t (?:\w+ )?(?:need|care|require|have to)|(?:can|could) (?:live|do|manage|go) without)\b(?<rest>[^,.;!?]*)$/i;
/** With these in its reach, a hedge is about the whole request. */
const WHOLE_REQUEST = new RegExp(String.raw`\b${SPACE}\b(?<!(?:conference|meeting|bike|board) rooms?)|\d{3}|\$`, 'i');

const NICE = anyOf(
  'nice cool lovely great good amazing awesome wonderful sweet ideal handy helpful useful welcome appreciated fantastic',
);
const NOT_NEEDED = String.raw`(?:not|n['’]t|no|hardly)(?: (?:an?|be|strictly|really|absolutely|totally|total|hard))* ${anyOf('essential required necessary must needed deal[_-]?breakers? requirement crucial critical vital mandatory priority big_deal biggie')}`;
const VERDICT = new RegExp(
  String.raw`(?:(?:would|['’]d)(?: \w+)? be (?:\w+ )?${NICE}|\b(?:is|are) (?:\w+ )?(?:nice|welcome|appreciated|negotiable|optional)|\b(?:an?|is|are) (?:\w+ )?(?:plus|bonus|perk|extra|treat|luxury)(?:e?s)?(?! \w)|\b(?:nice[ -]to[ -]haves?|if possible|if (?:you|we|i) can|preferred|icing|gravy|cherry on|wouldn['’]?t hurt)|${NOT_NEEDED})\b`,
  'i',
);
/** A clause that takes back the one before it, and names nothing new. */
const TAKES_BACK = new RegExp(
  String.raw`^\W*(?:(?:but|though|although) )?(?:(?:it|that|this|they|those|neither|i|we)(?:['’]\w+)? )?(?:(?:is|are|am|can|could|will|do|also|just|only|totally|really) ?){0,3}(?:${NOT_NEEDED}|(?<=neither is )|optional|negotiable|flexible(?! on (?!that))|(?:live|do|manage|go) without(?: (?:it|one|them))?\W*$|make do|manage\W*$|survive|if possible|ideally\W*$|would be (?:\w+ )?${NICE}\W*$|an? (?:plus|bonus))`,
  'i',
);

/** Whether a feature would only be nice. It then puts a space first, and rules none out. */
export function isOnlyNice(sentence: Sentence, span: Span): boolean {
  const clause = sentence.clauseAt(span);
  if (!clause) return false;
  const [before, after] = [sentence.text.slice(clause.start, span.start), sentence.text.slice(span.end, clause.end)];
  const listed = HEADS_A_LIST.exec(sentence.before(span))?.groups?.rest;
  if (listed !== undefined && !FIRM_NEED.test(listed + after)) return true;
  const softened = SOFTENS.exec(before)?.groups?.rest;
  if (softened !== undefined && !WHOLE_REQUEST.test(softened) && !FIRM_NEED.test(softened)) return true;
  if (FIRM_NEED.test(before + after)) return false;

  // A verdict at the end of a list is on all of it: 'showers, bike room and a roof deck would be nice'.
  const rest = sentence.clauses.filter(({ start }) => start > clause.start);
  const isItem = ({ stance, text }: (typeof rest)[number]) => stance !== 'asks' && text.split(' ').length <= 3;
  const last = isItem(clause) ? rest.find((each) => !isItem(each)) : undefined;
  const isListed = last?.sentence === clause.sentence && /^(?!but|though).*\b(?:and|or)\b/i.test(last.text);
  const verdict = VERDICT.exec(after);
  // 'A loft with a sink would be great' is the request itself.
  if (verdict)
    return (
      !WHOLE_REQUEST.test(after.slice(0, verdict.index)) && !(/ be /.test(verdict[0]) && WHOLE_REQUEST.test(before))
    );
  return (isListed && VERDICT.test(last.text)) || (!/\d{3}|\$/.test(after) && TAKES_BACK.test(rest[0]?.text ?? ''));
}
