import type { Clause } from './clauses/clause';
import type { Span } from './span';

export type Found = Span & { text: string; groups: Record<string, string | undefined> };

/** What stands in `open` for a character that was dealt with, and for one that a listing's text must have. */
export const TAKEN = '\u0001';
export const HELD = '\u0002';

/** Matches whole words in any case. */
export const pattern = (source: string) =>
  new RegExp(String.raw`(?<![\p{L}\p{N}_]|\p{L}['’])(?:${source})(?![\p{L}\p{N}_]|['’]\p{L})`, 'giu');

/** A search being read. Each reader claims the words that it understands, and later readers do not see them. */
export class Sentence {
  readonly text: string;
  /** The text with its claimed characters blanked out, so that positions hold. */
  open: string;
  /** Sentences for the visitor, on what was understood and yet not applied as typed. */
  readonly notes: string[] = [];
  /** What sets no limit. A wish may still put some spaces first. */
  readonly asides: (Span & { isWish: boolean })[] = [];
  /** What was understood. */
  readonly used: Span[] = [];
  /** Empty for a scrap of text that is read as a whole. */
  clauses: Clause[] = [];

  constructor(text: string) {
    this.text = this.open = text;
  }

  /** Every match of a global expression. */
  find(expression: RegExp): Found[] {
    if (!expression.global) throw new TypeError(`${expression} would match for ever`);
    const found: Found[] = [];
    // matchAll would copy the expression, and V8 would compile its Unicode classes again.
    expression.lastIndex = 0;
    for (let match; (match = expression.exec(this.open));) {
      const { 0: text, index: start, groups = {} } = match;
      found.push({ start, end: start + text.length, text, groups });
      if (!text) expression.lastIndex += (this.open.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
    }
    return found;
  }

  /** The text as typed, whatever has been claimed since. */
  typed = ({ start, end }: Span) => this.text.slice(start, end);
  before = ({ start }: Span) => this.text.slice(0, start);
  after = ({ end }: Span) => this.text.slice(end);
  /** The words from the start of the span's clause up to it. */
  clauseBefore = (span: Span) => this.before(span).replace(/^.*(?:[,.;:!?()] ?(?!\d)|\b(?:but|so) | [-–—] )/i, '');

  clauseAt = ({ end }: Span) => this.clauses.find((clause) => clause.start < end && end <= clause.end);

  /** Whether a mention in an unsure clause gives way to a rival in a surer one. */
  givesWay(mention: Span, rivals: Span[]): boolean {
    const isUnsure = (span: Span) => this.clauseAt(span)?.stance === 'unsure';
    return isUnsure(mention) && !rivals.every(isUnsure);
  }

  take(span: Span): void {
    this.used.push(span);
    this.hide(span);
  }

  hide(span: Span): void {
    this.blank(span, TAKEN);
  }

  reopen(span: Span): void {
    this.open = this.open.slice(0, span.start) + this.typed(span) + this.open.slice(span.end);
  }

  hold(span: Span): void {
    this.blank(span, HELD);
  }

  setAside({ start, end }: Span, { isWish = false } = {}): void {
    this.asides.push({ start, end, isWish });
    this.hide({ start, end });
  }

  private blank({ start, end }: Span, mark: string): void {
    this.open = this.open.slice(0, start) + mark.repeat(end - start) + this.open.slice(end);
  }
}
