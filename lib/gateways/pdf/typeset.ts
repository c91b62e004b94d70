// PDFKit sets text in one font and one direction. A name may need several of each.
import bidiFactory from 'bidi-js';
import { fontNamed, type FontName } from './fonts';

export type Style = { font: FontName; size: number };
type Piece = { text: string; font: FontName; level: number; width: number };

const bidi = bidiFactory();
const LETTERS = new Intl.Segmenter('en', { granularity: 'grapheme' });
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;
const LONGEST_PIECE = 20;

function use(pdf: PDFKit.PDFDocument, font: FontName, size: number) {
  return pdf.registerFont(font, fontNamed(font).bytes).font(font).fontSize(size);
}

/** Words and the gaps between them, cut where the font or the direction changes. */
function piecesOf(pdf: PDFKit.PDFDocument, paragraph: string, { font: wanted, size }: Style): Piece[] {
  const { levels } = bidi.getEmbeddingLevels(paragraph, 'ltr');
  const pieces: Omit<Piece, 'width'>[] = [];
  for (const { segment, index } of LETTERS.segment(paragraph)) {
    const level = levels[index] ?? 0;
    const font = [wanted, 'fallback' as const].find((name) => fontNamed(name).covers(segment));
    const text = font ? (level % 2 === 1 && bidi.getMirroredCharacter(segment)) || segment : '\uFFFD';
    const last = pieces.at(-1);
    // The font engine turns a word of such a script round by itself, and nothing else.
    const joins = (other: string) => (level % 2 === 1 ? RIGHT_TO_LEFT.test(other) : other !== ' ');
    const isSameRun = last && last.font === font && last.level === level && last.text.length < LONGEST_PIECE;
    if (isSameRun && joins(text) && joins(last.text)) last.text += text;
    else pieces.push({ text, font: font ?? wanted, level });
  }
  return pieces.map((piece) => ({ ...piece, width: use(pdf, piece.font, size).widthOfString(piece.text) }));
}

/** Breaks at the last gap, or where there is none, at the last piece that fits. */
function linesOf(pieces: Piece[], width: number) {
  const lines: Piece[][] = [];
  let line: Piece[] = [];
  for (const piece of pieces) {
    if (piece.text !== ' ' && line.reduce((sum, { width }) => sum + width, piece.width) > width) {
      const rest = line.splice(line.findLastIndex(({ text }) => text === ' ') + 1 || line.length);
      lines.push(line);
      line = rest;
    }
    line.push(piece);
  }
  return [...lines, line];
}

/** Rule L2 of the Unicode bidirectional algorithm. */
function leftToRight(line: Piece[], level = 0): Piece[] {
  const groups: Piece[][] = [];
  for (const piece of line) {
    const last = groups.at(-1);
    if (piece.level > level && last?.[0] && last[0].level > level) last.push(piece);
    else groups.push([piece]);
  }
  const ordered = groups.map((group) => (group[0]?.level === level ? group : leftToRight(group, level + 1)));
  return (level % 2 === 1 ? ordered.reverse() : ordered).flat();
}

/** For each line that the text takes, a function that draws it on a baseline. */
export const typeset = (pdf: PDFKit.PDFDocument, text: string, style: Style, width: number) =>
  text
    .normalize()
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[\p{Bidi_Control}\p{Variation_Selector}]/gu, '')
    .split('\n')
    .flatMap((paragraph) => linesOf(piecesOf(pdf, paragraph, style), width))
    .map((line) => (left: number, baseline: number) => {
      let x = left;
      for (const { text, font, width } of leftToRight(line)) {
        use(pdf, font, style.size).text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
        x += width;
      }
    });
