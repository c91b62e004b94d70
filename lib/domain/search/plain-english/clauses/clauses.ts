import { findArea } from '#lib/domain/places/geography';
import { ALWAYS_ASKS, BOUNDS, LEANS, NAMES_A_SPACE } from './asking';
import { isTold, type Clause, type Stance } from './clause';
import { judge } from './judge';
import { hasVerb, split } from './split';
import { COMPLAINS, PLACES_SOMEBODY } from './telling';

const GOES_ON = /^(?:and|&|which|that|with|an?)\b/i;
/** These say more of the same thing: '…that has a sink', '…where I can run a kiln'. */
const DEPENDS = /^(?:(?:and|&|which|that|but) (?:that |it )?(?:is|are|has|have|work)|where|if)\b/i;
const SAYS_WHO = /^(?:i'?m|i am|we're|we are) (?:an?|\d)|\bhere$/i;
const SETS_THE_SCENE = /^(?:for|in|at|on|during|until|by|between)\b|\b(?:years|months)\b/i;
const GIVES_IT_UP =
  /(?:(?:given|gave) up(?: on (?:it|that|them))?|ruled (?:it|that|them) out|^but .*(?:priced out|can't afford (?:it|that)(?: anymore)?))$/i;
const OWNS_IT = /^but (?:that|it)(?:'s| is) (?:my|our|what|all|where)\b/i;
const IS_PERSONAL =
  /\b(?:i|im|ive|we|my|our|me|us|liv\w+|pa(?:y|id)\w*|current\w*|from|out of|ago|last|old|was|been|leaving|lost)\b/i;
const CONCLUDES = /^(?:so|but|now|to)\b/i;

/** A clause among the others. `before` is the one ahead of it in its sentence. */
type Context = { last?: Clause; before?: Clause; next?: Clause; all: Clause[]; requests: Clause[] };

/** 'Greenpoint has my heart', '$3,500 is a stretch'. */
function isAboutATerm(text: string): boolean {
  const words = text.split(' ');
  const isOfPlace = [1, 2, 3].some(
    (count) => /^(?:is|has|or|and)$/.test(words[count] ?? '') && findArea(words.slice(0, count).join(' ')),
  );
  return (isOfPlace || /^\$?\d\S* (?:\S+ ){0,2}is /.test(text)) && !COMPLAINS.test(text);
}

/** Prose with no word of wanting is a story, unless something shows that it may be a request in unusual words. */
function proseStance({ text, isQuestion }: Clause, { last, before, next, all }: Context): Stance {
  if (next && OWNS_IT.test(next.text)) return 'asks';
  if (DEPENDS.test(text)) return before?.stance ?? 'asks';
  if (isQuestion) return 'asks';
  // 'It' is the space last spoken of.
  const isOfTheRequest = /^(?:and |but )?it\b/i.test(text) && last && !isTold(last) && last.stance !== 'bare';
  const mayAsk =
    isOfTheRequest || all.every(isTold) || LEANS.test(text) || NAMES_A_SPACE.test(text) || isAboutATerm(text);
  return mayAsk ? 'unsure' : 'prose';
}

/** A fragment belongs to its sentence, unless that asks too, or only says who they are: 'I'm a painter, Bushwick, 300 sf'. */
function isPartOfAStory({ text, start, sentence }: Clause, { next, all }: Context): boolean {
  const fellows = all.filter((other) => other.sentence === sentence && (other.stance === 'asks' || isTold(other)));
  const main = fellows.findLast((other) => other.start < start) ?? (SETS_THE_SCENE.test(text) ? fellows[0] : undefined);
  const isMixed = fellows.some((other) => other.stance === 'asks') && fellows[0] !== next;
  return main !== undefined && isTold(main) && !SAYS_WHO.test(main.text) && !isMixed;
}

function fragmentStance(clause: Clause, context: Context): Stance {
  const [{ text, sentence }, { before, requests }] = [clause, context];
  if (BOUNDS.test(text) || CONCLUDES.test(text)) return 'bare';
  // In 'moving from Chicago in March', the date is when they need the space.
  if (
    before &&
    /(?:moving|relocating) .*from/i.test(before.text) &&
    /^(?:\w\w )?(?:in|on|by|at|this|next) /i.test(text)
  )
    return 'unsure';
  if (before && GOES_ON.test(text) && before.stance !== 'bare') return before.stance;
  if (requests.some((other) => other.sentence !== sentence)) {
    if (before?.stance === 'life') return 'life';
    if (isPartOfAStory(clause, context)) return 'prose';
  }
  const isAheadOfRequest = (requests[0]?.sentence ?? 0) > sentence;
  if (requests.length > 0 && PLACES_SOMEBODY.test(text)) return isAheadOfRequest ? 'prose' : 'unsure';
  return isAheadOfRequest || (before && isTold(before)) ? 'unsure' : 'bare';
}

function stanceOf(clause: Clause, context: Context): Stance {
  const [{ stance, text, sentence }, { before, next, all }] = [clause, context];
  // 'Price dropped in Bushwick' is a search, though it has a past tense.
  if (stance === 'life' && all.length === 1 && !IS_PERSONAL.test(text)) return 'unsure';
  if (next?.sentence === sentence && GIVES_IT_UP.test(next.text)) return 'life';
  if (stance === 'prose') return proseStance(clause, context);
  const isNextItem = /^and /i.test(text) && !hasVerb(text) && !BOUNDS.test(text) && !ALWAYS_ASKS.test(text);
  if (before && isTold(before) && isNextItem) return before.stance;
  return stance === 'bare' ? fragmentStance(clause, context) : stance;
}

/** The clauses of a text, each with what it does there. */
export function clausesOf(typed: string): Clause[] {
  const all = split(typed.replaceAll('’', "'")).flatMap(judge);
  const requests = all.filter(({ stance }) => stance === 'asks');
  // In order, so that a stance carries along a list.
  for (const [at, clause] of all.entries()) {
    const [last, next] = [all[at - 1], all[at + 1]];
    const before = last?.sentence === clause.sentence ? last : undefined;
    clause.stance = stanceOf(clause, { last, before, next, all, requests });
  }
  return all;
}
