import { ALWAYS_ASKS, ASKS, HEADLINE, JUDGES, MOVES, TURNS_TO_A_WISH } from './asking';
import { partOf, type Clause, type Piece, type Stance } from './clause';
import { INTRODUCES, IS_PROSE, OF_THEIR_LIFE, OF_THEIR_OWN, TURNS_TO_THEIR_LIFE } from './telling';

const STATES = /\b(?:is|are|has) (?!.*\b(?:what|all|where|most|as) $)\S+ \S/i;
/** 'In Ridgewood, like my last one.' */
const COMPARES = /^(?:in|near|around|about|\$?\d).* (?:like|as|to) $/i;

/** 'Got any lofts?' has no past tense. */
const asksWhatWeHave = ({ text, isQuestion }: Piece) =>
  /^got any/i.test(text) || (isQuestion && /^got (?:an?|some\w*|(?:\S+ )?(?:loft|studio|office|space)s?) /i.test(text));

/** Whether the words ahead of a wish are a statement of their own. */
const isIntroduction = (lead: string) => INTRODUCES.test(lead) || (STATES.test(lead) && !JUDGES.test(lead));

const indexIn = (text: string, cue: RegExp) => cue.exec(text)?.index ?? Infinity;

/** What a piece does, by its own words. The first cue decides, and holds until one of the other kind takes over. */
export function judge(piece: Piece): Clause[] {
  const { text } = piece;
  if (!text) return [];
  const is = (stance: Stance, until = Infinity): Clause[] =>
    until > 0 && until < text.length
      ? [{ ...partOf(piece, 0, until), stance }, ...judge(partOf(piece, until))]
      : [{ ...piece, stance }];
  const [ask, life, turn] = [indexIn(text, ASKS), indexIn(text, OF_THEIR_LIFE), indexIn(text, TURNS_TO_THEIR_LIFE)];
  const story = Math.min(life, turn);
  const lead = text.slice(0, ask);
  const wish = () => Math.min(/\bused $/i.test(lead) ? Infinity : ask, indexIn(text, TURNS_TO_A_WISH));

  if (ALWAYS_ASKS.test(text)) return is('asks');
  if (asksWhatWeHave(piece)) return is('asks', turn);
  if (HEADLINE.test(text) && !(ask < turn && INTRODUCES.test(lead))) return is('asks', turn);
  if (ask < Infinity && ask <= story) return isIntroduction(lead) ? is('prose', ask) : is('asks', turn);
  if (turn < life && COMPARES.test(text.slice(0, turn))) return is('asks', turn);
  if (story < Infinity) return is('life', wish());
  if (JUDGES.test(text) && !OF_THEIR_OWN.test(text)) return is('asks');
  if (MOVES.test(text)) return is('unsure');
  return IS_PROSE.test(text) ? is('prose', wish()) : is('bare');
}
