import { anyOf, SPACE, WE } from '../words';

/** Matches any of the sources as whole words. Clauses have straight apostrophes only. */
export const cue = (...sources: string[]) => new RegExp(String.raw`(?<![\w'-])(?:${sources.join('|')})(?![\w'-])`, 'i');

export const ADVERB = anyOf(String.raw`all both just also only still now even already never always often \w{3,}ly`);
/** The subject, auxiliaries and negation that belong to the verb after them. */
export const HELPERS = String.raw`(?:(?:${WE}|am|is|are|was|were|been|has|have|do|does|will|not|no|\w+n'?t|${ADVERB}) ){0,5}`;

/** What a request is made of. After 'my', 'our' or 'the', these name no belonging. */
export const TERM = anyOf(`budget max(?:imum)? min(?:imum)? limit cap ceiling range price ideal dream goal target
  top_(?:end|choice|of) first_choice second_choice preferred preferences? favou?rite needs? requirements? criteria must
  wish(?:_?list)? move(?:-?in)? start tim(?:ing|e(?:line|_?frame)) plan search sweet_spot priorit(?:y|ies) short_?list
  (?:new|next|perfect|right)_${SPACE} heart hope aim focus number ask non-?negotiables? deal-?_?breakers? dates`);
