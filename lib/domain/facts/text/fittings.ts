// Water, drains, ventilation and steps.
import { rule } from './rule';
import { pattern } from './sentences';

const SHARED_BEFORE =
  /\b(?:shared?|shares|common|communal|hall(?:way)?|building|(?:each|every) floor)(?: (?:kitchen(?:ette)?|pantry|area))?(?: an?| (?:has|with)(?: an?)?)? (?:[a-z-]+ )?$|\baccess to (?:an? |the )?$/;
const SHARED_AFTER = new RegExp(pattern`^(?: [a-z]+){0,3}?[ :(-]+(?:
  (?:in|down|across|off|on) (?:the |a |each |every )?(?:shared |common |same )?(?:hall(?:way)?|corridor|floor|basement|common area|building)|outside|shared|communal)`);
const OWN_BEFORE = /\b(?:private|own|in[ -](?:unit|suite|studio)|en[ -]?suite) (?:[a-z-]+ )?$/;
const OWN_AFTER =
  /^(?: [a-z]+){0,3}?[ :(-]+(?:in|inside)[ -](?:the |each |every |your )?(?:unit|suite|studio|space|room|loft)/;

const WATER = pattern`\b(?:(?:(?:slop|utility|work|shop|janitor'?s?|industrial|mop|kitchen) )?sinks?\b(?! (?:into|in to|your))
  |running water|hot (?:and|&|/) cold water|water (?:hook[ -]?ups?|lines?|supply|access|connections?)|plumbing
  |(?<=\bno )water(?=\W*$|,| or | in )|water(?=[ :-]+(?:in[ -]|down the|on (?:the|each) floor))(?! in(?:cl| (?:the )?(?:rent|price))))`;

const STEP_FREE = pattern`\b(?:step[ -]?free|stair[ -]?free|barrier[ -]free|wheel ?chair[ -](?:access(?:ible)?|friendly|ramp)|handicap(?:ped)?[ -]access(?:ible)?
  |ada[ -](?:access(?:ible)?|compliant|ramp)|accessible (?:by|to|for) wheelchairs?)`;

export const FITTINGS = [
  rule(/sink|water|plumbing/, WATER, (match, { before, after, isSo }) => {
    const later = match.input.slice(match.index + match[0].length);
    const isShared = SHARED_BEFORE.test(before) || SHARED_AFTER.test(later);
    if (!isSo) return !isShared && !/^ (?:work|allowed|changes)/.test(after) && { water: 'none' };
    if (isShared) return { water: 'shared' };
    if (OWN_BEFORE.test(before) || OWN_AFTER.test(later)) return { water: 'in-unit' };
    return match[0] !== 'plumbing' && { water: 'yes' };
  }),
  rule(
    /drain/,
    String.raw`\b(?:(?:floor|trench) drain(?:s|age)?\b|drains? in the floor|(?<=\bno |or |, |and |with )drains?(?=\W*$|,| or ))`,
    ([words], { isSo }) =>
      // A drain with no more said may be the sink's.
      (!isSo || /floor|trench/.test(words)) && { floorDrain: isSo },
  ),
  rule(
    /vent|exhaust|spray booth|fume|extract/,
    String.raw`\b(?:(un)?ventilat(?:ion|ed)|(un)?vented|venting|exhaust(?: fans?| hoods?| systems?| vents?| ducts?)?\b|spray booth|fume (?:hood|extract\w+)|extract(?:ion|or) fans?)`,
    ([words, un, alsoUn], { before, isSo }) => {
      if (/\bwindows? $/.test(before) && !/fan/.test(words)) return false;
      // A space with no spray booth may still be ventilated.
      if (!isSo) return !/booth|fume|hood/.test(words) && { ventilation: false };
      return { ventilation: !un && !alsoUn };
    },
  ),
  rule(/step|stair|barrier|wheel|handicap|ada/, STEP_FREE, (_, { isSo }) => ({ stepFree: isSo })),
  rule(
    /step|stair/,
    String.raw`\b(?:no|zero) (?:steps|stairs)(?: or (?:steps|stairs))?(?=\W*$|,| (?:to|at|from the (?:street|sidewalk)|between|and)\b)`,
    (_, { isSo }) => isSo && { stepFree: true },
  ),
  rule(
    /walk[ -]?up|stair|flight|steps? /,
    pattern`\b(?:walk-?up\b(?! (?:window|counter))(?:,? (?:with )?no elevator)?|(?<=floor |story |an? )walk up\b(?! (?:the|to|from))|stairs only|stair access only|(?:only by|access(?:ed|ible)? (?:is )?by) stairs(?! or| and)
      |up (?:a|one|two|three|four|\d) flights?|(?:one|two|three|four|five|a few|\d) steps? (?:up |down )?(?:at|to|into) the (?:entrance|entry|front door|lobby|unit|space))`,
    (match, { isSo }) => isSo && !/(?<!no )(?:elevator|ramp|lift)/.test(match.input) && { stepFree: false },
  ),
];
