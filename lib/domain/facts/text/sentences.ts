import type { FactKey, Facts } from '#lib/domain/facts/facts';

/** One fact that a text states. A weak one only implies it, and gives way to any that states it. */
export type Finding = {
  key: FactKey;
  value: NonNullable<Facts[FactKey]>;
  start: number;
  end: number;
  isWeak?: boolean;
  /** The parts that its rule has read, where that is not all of it. */
  explained?: { start: number; end: number }[];
};

const ABBREVIATION = /\b(?:ft|sq|incl?|excl|approx|elec|util|lbs?|[ap]\.m|hrs?|max|min|ht|ph|w)\.$/i;
const BULLET = /^(?:[\p{Pd}>✓✔▪◦●]|\+ |\d[.)] )\s*/u;
const GOES_ON = /^(?:[a-z(&+]|Ft\b|Ceilings?\b(?! (?:are|of|at|\d|height|reach)|:))/;
const TAKES_A_FIGURE = /\b(?:approx|max|min|ht|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.$/i;
/** A sentence past this is read in pieces, which bounds the work of each pattern. */
const LONGEST_SENTENCE = 400;

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (const line of text.split(/[;•·|*]+/)) {
    let open = '';
    for (const piece of line
      .trim()
      .replace(BULLET, '')
      .split(/(?<=[.!?]) +/)) {
      const end = open.slice(-9);
      if ((ABBREVIATION.test(end) && GOES_ON.test(piece)) || (TAKES_A_FIGURE.test(end) && /^\d/.test(piece))) {
        open += ` ${piece}`;
      } else {
        sentences.push(open);
        open = piece;
      }
    }
    sentences.push(open);
  }
  return sentences.flatMap((sentence) => (sentence.length > LONGEST_SENTENCE ? piecesOf(sentence) : sentence || []));
}

const PIECE = new RegExp(
  `.{1,${LONGEST_SENTENCE}}(?:, |$)|.{1,${LONGEST_SENTENCE}}(?: |$)|.{${LONGEST_SENTENCE}}`,
  'g',
);
const piecesOf = (sentence: string) => sentence.match(PIECE) ?? [];

const PLAIN: Record<string, string> = { '’': "'", '‘': "'", '′': "'", '″': '"', '”': '"', '“': '"', '×': 'x', İ: 'i' };

/** Lower case with plain marks. Each character keeps its place, so that a finding points into the original. */
export const plainOf = (sentence: string) =>
  sentence.replace(/[’‘′″”“×İ\p{Pd}]/gu, (mark) => PLAIN[mark] ?? (mark.length === 1 ? '-' : mark)).toLowerCase();

/** A pattern from a template, whose line breaks and indents do not count. */
export const pattern = (parts: TemplateStringsArray, ...inserted: string[]) =>
  String.raw(parts, ...inserted).replace(/\n\s*/g, '');
