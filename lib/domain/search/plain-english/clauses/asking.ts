// The signs that a clause asks for something.
import { anyOf, FIRM, MONTH, SPACE, WANTS, WE } from '../words';
import { ADVERB, cue, HELPERS, TERM } from './grammar';
import { PAST } from './telling';

/** Verbs and openings after which the wish follows. */
export const ASKS = cue(
  HELPERS +
    anyOf(String.raw`(?<!(?:landlord|landlady|owners?|management|developer|neighbou?rs?)_)(?!wanted_(?:out|\$)|(?<=getting_)ready|(?:wants|needs|requires)_(?:\$|us|me|it|the|to_(?:raise|sell|double|renovate|convert)))${WANTS} requir(?:e|ing) prefer(?:ring)? hoped
    (?:i|we|they|he|she|it|that)'d (?:expect|intend|mean|try|trying)(?:_not)?_to(?!_(?:be|double|grow|hire|have|reach|hit)) (?:i|we)'ll_(?:take|pay|need|sign|consider|go|be_needing) i?d_(?:like|love|prefer) must should gotta wanna (?:has|have|got)_to_(?:be|have|stay|include|allow|come|fit|keep|start|move_in)
    (?:can|could|can'?t|cannot|couldn'?t|will|won'?t|able_to|willing_to|happy_to|prepared_to|glad_to)_(?:(?:${ADVERB}|not|each|maybe)_){0,2}(?:pay|afford|do|go|spend|manage|swing|stretch|sign|commit|move|start|offer|take|put|be(?<!will_be)(?!_\w+ing|_(?:away|back|out|in_town|there))|get|find|use|handle|consider|exceed|rent|settle|work|make|accept|live_with(?:out)?|have|spare|fit|push|budget|contribute|chip)
    (?:can|could|can'?t|cannot|won'?t)_\w+(?=_(?:more_than|over|above|up_to)_\$?\d) budget(?:ed|ing)? afford aim(?:ing)? target(?:ing)? think(?:ing)? wonder(?:ing)? consider(?:ing)? exploring eye(?:ing|s?_on) lean(?:s|ing)?_towards? leaning gravitate envision imagine anticipate landed_on vot(?:e|ed)_for pencill?ed shopping_for
    curious desperate open_to keen focus(?:ed|ing)_on set_on drawn_to partial_to sold_on in_mind on_the_(?:hunt|lookout) time_(?:for|to) plan(?:ning)?_(?:on|to_(?:spend|pay|move|rent|lease|sign|start|open))
    (?:writing|reaching_out|asking|inquiring|enquiring)(?:_\w+){0,3}_(?:about|for) (?:tired|sick)_of agreed_on chosen shopping_around narrowed decided settled_on approved covers top_out max_out rely depend
    (?<=(?:'m|am|is|'re|are|im)_(?:${ADVERB}_)?)after (?:fine|ok|okay|happy|good|comfortable)_(?:with|in|at|up_to|paying) hates? care rul(?:e|ed|ing)_out favou?rs? avoid(?:ing)? rather allergic mind ideally preferably hopefully
    (?:to|said_to|please|pls)_(?:find|rent|lease|try|identify|locate|secure|source) find_(?:an?|some\w*) show_me find_me send_me flexible (?:have|got|'ve_got)_(?:(?:about|around|roughly|up_to|a_max_of)_)?(?:\$[\d,.]+k?|\d+(?=_to_spend))(?:/\w+)?`),
);

/** Verdicts that follow what they judge ('Dumbo works', 'a sink is a must'), questions, and the terms of a search. */
export const JUDGES = cue(
  String.raw`(?:is|are|\w+'s|seems?|sounds?|feels?)(?:n'?t| not)?(?: (?:${ADVERB}|an?|the|my|our|first|top|about|more|very|pretty|super|way|bit|big|huge|real))* ${anyOf(`${TERM} fine ok(?:ay)? great good
    perfect best realistic easiest closest convenient (?:\\w+_)?(?:choice|pick) (?:main|one|only)_thing everything nice plenty enough essential important necessary crucial critical vital key mandatory required needed desired sought
    plus bonus welcome doable possible possibilit(?:y|ies) options? acceptable workable right too out(?=_*$|_of_the_q) most
    must-haves? no-go appreciated helpful optional issue concern fair_game on_the_(?:table|list)`)}`,
  String.raw`(?:works?|suits?(?= (?:me|us))|matters?|will do|won'?t work|doesn'?t work)(?: (?:too|also|best|well|fine|great|as well|more|most|a lot|for (?:me|us)|me|us)\b.*)?(?<!\b(?:i|we|my|our|the|to|at|from|of) works?)$`,
  String.raw`(?:^(?:(?:and|but|so) )?|(?:is|are|'s|within|under|of|at) )(?:my|our|the) (?:\w+ ){0,2}${TERM}|it is$|is where ${WE} (?:focus|look|want|need|hop)\w*|mandatory|essential|non-?negotiable|tops? (?:my|our|the) list`,
  String.raw`^(?:\w+ )?(?:${TERM}|next(?: \w+)?|size|location|area|neighbou?rhoods?|term|lease (?:term|length))(?:[- ]wise)? (?:is|are|of)`,
  String.raw`^(?:(?:and|but|so|or|if) )?(?:(?:is|are)(?= (?:there|it|that|this|any\w*|you)\b| \S+ (?:realistic|enough|possible|doable))|do|does|can|could|might|have you|what|what's|which \w+ are|where(?= (?:can|do|is|are|should))|how|who has|got any\w*|any\w*)`,
  String.raw`^(?:near|close to|next to|walk(?:able|ing)|within|(?:an? )?\d+[ -]min\w*)|use (?:about|around)`,
  String.raw`is (?:about |really )?(?:all|what|the most|as \w+ as) (?:i|we)|^(?:something|somewhere|maybe|perhaps|as long as|provided)|(?:my|our) own ${SPACE}$`,
  // A conclusion, or any space at all, is what they are after.
  String.raw`^so (?!${WE}\b|(?:my|our|they|it|it's|that|that's|there|\w+ (?:is|are) (?:tight|hard)) )\S+|^(?:(?:and|but|so) )?(?:if )?an? (?:\S+ ){0,4}${SPACE}(?! ?mate)`,
  String.raw`if (?:you|any\w+|some\w+)|${WE} (?:${ADVERB} )?(?:love|like)(?! (?:my|our|the|it|living))|(?:preferred|required|needed)$`,
);

/** These ask in any tense: a listing that they saw here, or money that they have to spend. */
export const ALWAYS_ASKS = cue(
  'your (?:(?:web)?site|listings?|ad|page)|you (?:have )?listed',
  String.raw`(?:cap(?:s|ped)?(?: (?:us|me|it))? at|allot\w*|allocat\w+|earmark\w*|allowance|tolerance|authori[sz]ed|(?:set|put) aside)(?= (?:\w+ ){0,2}\$)`,
  String.raw`(?<=\$[\d,.]+k?(?:/\w+| \w+){0,2} )(?:to (?:spend|work with|play with)|(?:for|towards?) rent|max|tops|at most|budget|stipend)|is (?:what|all) (?:i|we) can`,
);

/** A fragment that opens with the space itself: 'Sunny studio in Gowanus', 'something small'. */
export const HEADLINE = new RegExp(
  String.raw`^(?:(?:and|but|so|or) )?(?:(?!(?:${WE}|there'?s?|it'?s|my|our|the|their|his|her|this|that|current|last|old|previous|in|at|of|from|with|is|are|has|have|${PAST}|\w+ing|\w+ed an?) )\S+ ){0,4}(?:${SPACE}|\w+(?:shop|room)|desk|storefront|unit|something|somewhere|anywhere)\b(?! ?mates?| (?:(?!that|which|where)(?:in |on |at )?\S+ ){0,2}(?:is|are|has|was|were|had|got|just|closes|closed|flooded|ends)\b)`,
  'i',
);

/** Where a tenant who types no commas turns from their story to what they want. */
export const TURNS_TO_A_WISH = cue(
  String.raw`(?:under|max) \$?\d\S*|about an? (?:\S+ )?${SPACE}|for (?:something|somewhere|an? (?:bigger|larger|smaller|cheaper|new|real|proper))|any(?:thing|one)(?! (?:i|we)\b)|(?<=\b(?:(?:mov\w+|\w+ing(?<!coming|commuting)) (?:\w+ )?from|out of) .{1,40})(?:to|into)(?! \$?\d)|(?<=\bfrom .{1,40})to(?= [\d,.]+k? ?(?:r?sf|sq))|(?<=sizing from [\d,.]+k? ?(?:r?sf|sq).{1,40})to(?= \d)`,
  String.raw`(?<=\b(?:in|near|off) (?:(?!(?:my|our|an?|the|this|that|his|her|their) )[a-z]+ ){1,3})(?:studio|office|loft)(?= (?:in|near|for|under)\b)`,
  String.raw`(?:in|on|by|at|this|next) (?<=(?:moving|relocating) (?:here |back )?from [^,.;]{1,40})(?:the \w+ of |(?:early|mid|late)[ -])?${MONTH}`,
);

/** A figure with a bound, or a place with a choice, is asked for even in a fragment that follows a story. */
export const BOUNDS = cue(
  String.raw`under|below|up to|max(?:imum)?|min(?:imum)?|at (?:least|most)|tops|or (?:less|more|under)|(?:no|not) more|[\d,]+\+|please|pls|<\S+`,
);

/** A move or an opening, which may be the tenant's own or their home's. */
export const MOVES = new RegExp(
  String.raw`^(?:(?:and|but|so) )?(?:${WE} |(?:my|our) (?:\S+ )?${FIRM}(?: of \S+)? (?:is|are) )?(?:will be |be )?(?:${ADVERB} )?(?:mov(?:e|ing)(?! (?:my|our|out)\b)|relocating|opening|expanding|starting|launching|arriv(?:e|ing)|land(?:ing)?|in (?:new york|nyc) (?:from|for))\b`,
  'i',
);

const OF_DAILY_LIFE =
  anyOf(`work(?:ing)?(?!_with_(?:about_|around_)?\\$) teaching studying staying living being using sitting running making
  selling serving showing getting doing hiring closing finishing graduating travel+ing visiting seeing keeping storing
  commuting driving spread stuck crammed squeezed based located from in at on near off out over up down away back abroad
  an? the one two three four five six new still here there originally originally sick busy told`);

/**
 * A habit is told in the simple present ('I teach in Harlem'), and a plan or a leaning in other forms ('I'm picturing',
 * 'we're torn between', 'we'll add').
 */
export const LEANS = new RegExp(
  String.raw`^(?:(?:and|but|so|though) )?(?:(?:i'?m|i am|we're|we are)(?: ${ADVERB})* (?!(?:${OF_DAILY_LIFE}|${ADVERB}|\d\S*|not)(?: |$))|(?:i|we)(?:'ll| will) (?!be |keep |still )|${WE} (?:${ADVERB} )?(?:take|ride) the \S+(?: trains?)?$|so (?!${WE} (?:in|at)\b))`,
  'i',
);

/** Prose that brings up some space that is not theirs: 'we've got our hearts set on a loft'. */
export const NAMES_A_SPACE = new RegExp(
  String.raw`(?<!(?:\b(?:am|is|are|runs?|in|at|with|ha(?:s|ve)|keeps?|owns?|rents?|(?<!to )shar(?:es?|ing)|renting|using|uses?|manages?|of|from|as)|'m|'re|'s) )\ban? (?:\S+ ){0,2}${SPACE}\b`,
  'i',
);
