import { ASKS } from './asking';
import { partOf, type Piece } from './clause';
import { IS_PROSE, OF_THEIR_LIFE, TURNS_TO_THEIR_LIFE } from './telling';

const ABBREVIATION = String.raw`(?<!\b(?:sq|approx|mr|mrs|ms|dr|vs|incl|[a-z]\.[a-z]))(?<! [nsew](?=\. (?:\d+(?:st|nd|rd|th)|b(?:k|rooklyn|klyn)|williamsburg|village|harlem)))(?<!\b(?:st|ave?|ft|co|inc|min|max|mo|jan|feb|mar|apr|aug|sept?|oct|nov|dec)(?=\. (?:\d|(?:in|of|or|and|with|for|near|on|to|walk|seeks|is|studio|office|space|marks|greene|george)\b)))`;
/** The end of a sentence, other punctuation, a conjunction, or a new subject. */
const BREAK = new RegExp(
  [
    String.raw`(?<stop>[!?;]+|\.{2,}|${ABBREVIATION}\.(?= |$))`,
    String.raw`[,:](?!\d)|[()—]| [-–|]+ `,
    String.raw` (?=(?:but|(?<!or )so(?! far)|because|cuz|since|though|although|while|whereas|when|(?<!(?:is|are|'s|about) )where|now that|as long as|(?<!long )(?:as|after|until) (?:i|we|my|our))\b)`,
    String.raw`(?<!\b(?:and|but|so|or|because|cuz|since|though|although|while|when|where|as|after|until|if|what|all|most|do|can|could|should|would|now|think|guess|(?:every|any)thing|ideally|currently)) (?=(?:i|we|im)\b(?![-/]))`,
  ].join('|'),
  'gi',
);

const AND = /(?<!between \S+(?: \S+)?) (?:and|&) /gi;

export const hasVerb = (text: string) =>
  [IS_PROSE, ASKS, OF_THEIR_LIFE, TURNS_TO_THEIR_LIFE].some((cue) => cue.test(text));

/** 'And' joins two clauses only after a verb: 'Gowanus and Red Hook are too far' is one. */
function splitAtAnd(piece: Piece): Piece[] {
  const { text } = piece;
  const endsList = (at: number) => /^and /i.test(text) && text.search(ASKS) === at;
  const and = [...text.matchAll(AND)].find(
    ({ index, 0: word }) => hasVerb(text.slice(0, index)) || endsList(index + word.length),
  );
  return and ? [partOf(piece, 0, and.index), ...splitAtAnd(partOf(piece, and.index))] : [piece];
}

export function split(text: string): Piece[] {
  const pieces: Piece[] = [];
  let [start, sentence] = [0, 0];
  for (const found of [...text.matchAll(BREAK), undefined]) {
    const [end, mark] = [found?.index ?? text.length, found?.[0] ?? ''];
    pieces.push({ start, end, text: text.slice(start, end), sentence, isQuestion: mark.includes('?') });
    start = end + mark.length;
    if (found?.groups?.stop) sentence++;
  }
  return pieces.flatMap((piece) => splitAtAnd(partOf(piece, 0)));
}
