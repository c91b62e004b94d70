import { isTold, type Clause } from './clauses/clause';
import { isFiller, isSmallTalk } from './filler';
import { pattern, type Sentence } from './sentence';
import type { Span } from './span';
import { WE } from './words';

/** What a tenant has that the space must suit, so that to tell of it is to ask. */
const IMPLIES_A_NEED = pattern(
  [
    String.raw`(?<=\b(?:i|we)(?:['’]ve)? )(?:have|bring) (?:my |our |an? )?(?:pet|dog|cat)s?(?![^.]*\b(?:home|won['’]?t|not)\b)`,
    String.raw`(?<=\b(?:my|our|(?:i|we) (?:have|use|own|run|fire) an?) (?:\S+ ){0,2})kilns?(?: (?:draws|pulls) \d+ amps)?`,
    '(?:use|uses|in) a wheel ?chair',
    '(?<=(?:runs?|running) on )(?:3|three)[ -]phase',
  ].join('|'),
);

/** What they own and will not bring asks for nothing. */
const LEFT_BEHIND = pattern(
  String.raw`(?:kilns?|dogs?|cats?)(?=,? (?:(?:but|and|though|which|that|i|we|it|he|she|will|would|am|are|is|(?:i|we|it)['’]\w+) ){0,4}(?:(?:leav(?:e|ing)|keep(?:ing)?|stay(?:s|ing)?) (?:(?:it|them|him|her) )?(?:(?:at )?home|behind|in storage|elsewhere)|(?:won['’]?t|not) (?:be )?(?:bring|com(?:e|ing))))`,
);

/** 'We are a design studio' names no kind of space. */
const THEIR_TRADE = pattern(
  String.raw`(?=studio|office|workshop)(?<=(?:${WE}|we run|i run|our) an? (?:[\p{L}\p{N}-]+ ){0,4})(?<!(?:for|in|need|seeking|want|like|love|prefer) (?:an? )?(?:\S+ ){0,3})(?:studio|office|workshop)`,
);

/** Hides every clause that asks for nothing, so that no reader can take a limit from it. */
export function hideBackground(sentence: Sentence): void {
  const isOfToday = (clause?: Clause) => clause?.stance === 'prose' || /^(?:i|we) own an? /i.test(clause?.text ?? '');
  for (const thing of sentence.find(LEFT_BEHIND)) sentence.hide(thing);
  const needs = sentence.find(IMPLIES_A_NEED).filter((need) => isOfToday(sentence.clauseAt(need)));
  for (const clause of sentence.clauses.filter(isTold)) sentence.hide(clause);
  for (const need of needs) sentence.reopen(need);
  for (const trade of sentence.find(THEIR_TRADE)) sentence.take(trade);
}

const STAYS =
  /\b(?:(?<!(?:train|subway|transit|parking|food|cafes?|coffee) )(?:nearby|close by)|(?:near(?:er)?(?: to)?|closer? to|walk(?:ing)?(?: distance)? (?:from|of|to)) (?:home|me|us|there|that|it)\b(?! (?:is|has))|there(?<=\b(?:need|want|look|like|love|so|stay|find)[^.!?]{0,30}(?<!is|are|out|be|get|in) there)(?=$|[,.!]| (?:and|if|for|under|too)\b)|that['’]s where (?:i|we)|not leaving|(?:walk|bike) to(?: work|(?=$|[,.!]))|(?:to|can|would|rather) (?:stay|remain)(?=$|[,.!]| if)|walk(?:able|ing distance)(?=$|[,.!])|stay(?:ing)? (?:local|put|close|here|there|around here)|(?:same|(?:stay(?:ing)?|remain|be|something|anything|somewhere|space|studio|office) in (?:the|this|that|my|our)) (?:area|neighbou?rhood|part of town))\b/i;
const ANOTHER =
  /\b(?:(?:an?|my|our) (?:new|bigger|larger|smaller|cheaper|second|similar) one|(?:need|want|find|for|share|rent|get) one(?! \S+s\b| (?:person|year|month))|another(?: one)?(?= in|[,.]|$))\b/i;

/** The clauses of the story, last first, each ready to be read alone. */
const storyOf = (sentence: Sentence) =>
  sentence.clauses
    .filter(isTold)
    .map((clause) => sentence.typed(clause))
    .reverse();

/** What 'nearby' or 'the same area' points back to. */
export const whereTheyAre = (sentence: Sentence) =>
  STAYS.test(sentence.text) ? storyOf(sentence).map((text) => text.replace(/.*\b(?:in|of|near) (?=\S)/i, '')) : [];

/** What 'a new one' points back to. */
export const whatTheyHave = (sentence: Sentence) => (ANOTHER.test(sentence.open) ? storyOf(sentence) : []);

const LINK = /^(?:and|but|so|&) /i;
const saysSomething = (text: string) =>
  (text.match(/[\p{L}\p{N}'’]+/gu) ?? []).some((word) => !isFiller(word) && !isSmallTalk(word));

/** Shows the hidden clauses as set aside, but for those that told their work, their number or a need. */
export function setAsideBackground(sentence: Sentence): void {
  const isUsed = (clause: Span) => sentence.used.some(({ start, end }) => start < clause.end && clause.start < end);
  const runs: Span[] = [];
  let last: Clause | undefined;
  for (const clause of sentence.clauses) {
    const [run, isShown] = [runs.at(-1), isTold(clause) && !isUsed(clause)];
    // Clauses side by side in a sentence stay together.
    if (isShown && run && last?.sentence === clause.sentence) run.end = clause.end;
    else if (isShown) runs.push({ start: clause.start + (LINK.exec(clause.text)?.[0].length ?? 0), end: clause.end });
    last = isShown ? clause : undefined;
  }
  for (const run of runs) if (saysSomething(sentence.typed(run))) sentence.setAside(run);
}
