import type { Span } from '../span';

/**
 * What a clause does. It `asks` by a word of wanting, and is `bare` when it has no verb, as in 'Bushwick, 300 sf'.
 * It tells of the tenant's `life` (their past, their home, the space they have), or is `prose` that shows no wish.
 * One that is `unsure` counts until a surer one says otherwise.
 */
export type Stance = 'asks' | 'bare' | 'unsure' | 'prose' | 'life';
export type Piece = Span & { text: string; sentence: number; isQuestion: boolean };
export type Clause = Piece & { stance: Stance };

export const isTold = ({ stance }: Clause) => stance === 'life' || stance === 'prose';

/** A part of a piece, without the spaces around it. */
export function partOf(piece: Piece, from: number, to?: number): Piece {
  const typed = piece.text.slice(from, to);
  const [text, start] = [typed.trim(), piece.start + from + typed.length - typed.trimStart().length];
  return { ...piece, start, end: start + text.length, text };
}
