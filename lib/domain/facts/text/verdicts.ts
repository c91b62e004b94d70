// Lists that share one verdict: 'No welding, kilns or music', 'Heat and water included, electric extra'.
import type { FactKey } from '#lib/domain/facts/facts';
import type { Reader } from './rule';
import type { Finding } from './sentences';
import { SHIFTS } from './vocabulary';

export type Verdict = { isYes: boolean; words: string };
export type Named = { keys: FactKey[]; isWeak?: boolean };

export type Grammar = {
  gate: RegExp;
  /** A sentence whose list is about something else. */
  unless?: RegExp;
  /** Words before a list, and words after one. A match of the group `no` denies. */
  lead: RegExp;
  tail: RegExp;
  /** What may follow an item or its verdict without changing it. */
  isPlain(rest: string, isYes: boolean): boolean;
  /** What an item names, under this verdict. `isAcrossComma` is for one whose verdict stands in another clause. */
  named(item: string, verdict: Verdict, isAcrossComma: boolean): Named | undefined;
  /** Whether 'a, b included' speaks of both, with no 'and' to say so. */
  joinsByComma?: boolean;
};

type Segment = {
  start: number;
  end: number;
  /** What stands between it and the one before. */
  joint: string;
  item: string;
  itemStart: number;
  rest: string;
  lead?: Verdict;
  tail?: Verdict;
};

const JOINT =
  /(,? (?:and\/or|and|n?or|&|but(?: not)?|except(?: for)?|though|however) |, ?| ?(?<!\b[aw])\/ ?(?!mo|yr|sf|\d)| - (?!ok|allowed|not |incl|extra)| ?\((?!incl\w*\.?\)|extra\))| ?\) ?)/;
const AFTER_ITEM =
  / (?=(?:in|on|at|from|after|before|until|during|for|with|without|of any|please|here|up to|that|who|looking|seeking|only)\b)/;
const BEFORE_A_NAME = /^.*(?:\b(?:with|where|has) |\bw\/|: |\d\S* )/;
const MOST_WORDS = 3;
const isTurn = (joint: string) => /but|except|though|however|[()]| - /.test(joint);

function segmentsOf(sentence: string, { lead, tail }: Grammar) {
  const parts = sentence.replace(/[.!\s]+$/, '').split(JOINT);
  const segments: Segment[] = [];
  for (let index = 0, start = 0; index < parts.length; index += 2) {
    const [joint = '', text = ''] = [parts[index - 1], parts[index]];
    start += joint.length;
    const verdictOf = (match: RegExpExecArray | null) =>
      match ? { isYes: !match.groups?.no, words: match[0] } : undefined;
    const opening = lead.exec(text);
    const body = opening ? text.slice(opening.index + opening[0].length) : text;
    const closing = tail.exec(body);
    const [item = '', ...more] = closing
      ? [body.slice(0, closing.index), body.slice(closing.index + closing[0].length)]
      : body.split(AFTER_ITEM);
    const rest = more.join(' ').trim();
    segments.push({
      start,
      end: start + text.length,
      joint,
      item: item.trim(),
      itemStart: start + text.length - body.trimStart().length,
      rest,
      lead: verdictOf(opening),
      tail: verdictOf(closing),
    });
    start += text.length;
  }
  return segments;
}

const isBare = ({ lead, tail, item }: Segment) => !lead && !tail && item.split(' ').length <= MOST_WORDS;
const isException = (general: Segment, { joint }: Segment) =>
  /except/.test(joint) || (joint === ' but ' && /\b(?:all|any|every)(?:thing)?(?: \w+)?$/.test(general.item));
const hasComma = (run: Segment[]) => run.slice(1).some(({ joint }) => joint.startsWith(','));
const closesWith = (run: Segment[], word: RegExp) => run.slice(1).some(({ joint }) => word.test(joint));

/** The verdict on one segment, and the run of segments that says so. */
function judge(segments: Segment[], at: number, grammar: Grammar): [Verdict, Segment[]] | undefined {
  const own = segments[at]!;
  if (own.lead)
    return [
      own.lead.isYes && own.tail ? own.tail : { ...own.lead, words: own.lead.words + (own.tail?.words ?? '') },
      [own],
    ];

  let [first, last] = [at, at];
  while (first > 0 && !isTurn(segments[first]!.joint) && (first === at || isBare(segments[first]!))) first--;
  while (
    !segments[last]!.tail &&
    segments[last + 1] &&
    !isTurn(segments[last + 1]!.joint) &&
    !segments[last + 1]!.lead &&
    (last === at || isBare(segments[last]!))
  )
    last++;
  const [opener, closer] = [segments[first]!, segments[last]!];
  const [back, ahead, whole] = [
    segments.slice(first, at + 1),
    segments.slice(at, last + 1),
    segments.slice(first, last + 1),
  ];
  const lead = opener.tail ? undefined : opener.lead;
  const { tail } = closer;

  // In 'All uses except welding are allowed' the verdict is on what stands before the exception.
  const general = segments[first - 1];
  if (general && !general.lead && !general.tail && !opener.lead && isException(general, opener))
    return tail && [{ isYes: !tail.isYes, words: 'except' }, segments.slice(first - 1, last + 1)];

  // 'No welding or music allowed'.
  if (lead && !lead.isYes && /\bn?or\b|\//.test(closer.joint) && tail) return [lead, whole];
  if (lead && tail && !hasComma(whole) && lead.isYes !== tail.isYes && !own.tail) return undefined;
  if (own.tail) return [own.tail, [own]];

  const isLed =
    lead &&
    (!hasComma(back) || (lead.isYes ? true : closesWith(whole, /\bn?or\b/) || grammar.named(opener.item, lead, false)));
  const isTailed = tail && (!hasComma(ahead) || /and|or|&/.test(closer.joint) || (grammar.joinsByComma && tail.isYes));
  if (isLed && isTailed && lead.isYes !== tail.isYes)
    return !hasComma(back) ? [lead, back] : !hasComma(ahead) ? [tail, ahead] : undefined;
  if (isTailed) return [tail, ahead];
  if (isLed) return [lead, hasComma(ahead) ? back : whole];

  // 'Utilities included except electric'.
  const turn = segments[first]!;
  const earlier = segments[first - 1];
  const excepted = /except|but not/.test(turn.joint) && !turn.lead && !turn.tail && (earlier?.tail ?? earlier?.lead);
  return excepted ? [{ isYes: !excepted.isYes, words: 'except' }, segments.slice(first - 1, at + 1)] : undefined;
}

/** The items of a list: those that are named, and short ones such as 'solvents' that share their verdict. */
function listedWith(segments: Segment[], at: number, run: Segment[], grammar: Grammar, verdict: Verdict) {
  let last = segments.indexOf(run.at(-1)!);
  const goesOn = (next?: Segment) => next && isBare(next) && !isTurn(next.joint);
  let closing = last;
  while (!segments[last]!.tail && goesOn(segments[last + 1]))
    if (/\w|&|\//.test(segments[++last]!.joint)) closing = last;
  return segments.slice(segments.indexOf(run[0]!), closing + 1).flatMap((segment) => {
    const { item, itemStart } = segment;
    const isOwn = segment === segments[at] || grammar.named(item, verdict, false);
    const words = isOwn ? item.replace(BEFORE_A_NAME, '') : item;
    if (!isOwn && (item.split(' ').length > MOST_WORDS || SHIFTS.test(item))) return [];
    return { start: itemStart + item.length - words.length, end: itemStart + item.length };
  });
}

export const verdictReader =
  (grammar: Grammar): Reader =>
  (sentence) => {
    if (!grammar.gate.test(sentence) || grammar.unless?.test(sentence)) return [];
    const segments = segmentsOf(sentence, grammar);
    return segments.flatMap(({ item, rest, lead }, at): Finding[] => {
      const [verdict, run = []] = (item && judge(segments, at, grammar)) || [];
      const named = verdict && grammar.named(item, verdict, hasComma(run));
      // In 'No fee loft with heat included' the 'no' is of something else.
      if (!verdict || !named || (lead && BEFORE_A_NAME.test(item.replace(/^: /, '')))) return [];
      const closer = run.at(-1)!;
      const next = segments[segments.indexOf(closer) + 1];
      const aside =
        next && !next.lead && !next.tail && /^(?:with|subject|case|if|unless|after|up to|only)\b/.test(next.item)
          ? `${next.item} ${next.rest}`
          : '';
      // In 'No music or machines after 9pm', the hour may be for both.
      let last = at;
      while (
        segments[last + 1] &&
        /\bn?or\b|^, ?$|\//.test(segments[last + 1]!.joint) &&
        !segments[last + 1]!.lead &&
        !segments[last]!.tail
      )
        last++;
      const shared = /\bn?or\b|\//.test(segments[last]!.joint) ? segments[last]!.rest : '';
      if (![shared, rest, closer.rest, aside].every((words) => grammar.isPlain(words, verdict.isYes))) return [];
      return named.keys.map((key) => ({
        key,
        value: verdict.isYes,
        start: run[0]!.start,
        end: closer.end,
        isWeak: named.isWeak,
        explained: listedWith(segments, at, run, grammar, verdict),
      }));
    });
  };
