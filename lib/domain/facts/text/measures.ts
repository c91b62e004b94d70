// Ceilings, power, floor load, doors and freight.
import type { Facts } from '#lib/domain/facts/facts';
import { rule } from './rule';
import type { Mention } from './scope';
import { pattern } from './sentences';

const FEET_PER_METER = 3.28084;
const PSF_PER_KG_PER_SQ_M = 0.2048;
const PSF_PER_KPA = 20.885;
/** A figure outside these is a slip, or measures something else. */
const PLAUSIBLE = {
  ceiling: [6, 80],
  amps: [15, 6000],
  load: [30, 2000],
  side: [2, 40],
  pounds: [500, 40_000],
} as const;

const within = (value: number, [least, most]: readonly [number, number]) => value >= least && value <= most;
const tenths = (value: number) => Math.round(value * 10) / 10;

const SPELLED =
  'eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(' ');
const START = String.raw`(?<![\w.,$/#]|\d'[ -]?|(?:twenty|thirty)[ -])`;
const FIGURE = String.raw`(?:\d{1,3}(?:\.\d+|,\d\d?(?= ?m))?(?: ?½| 1/2)?|${SPELLED.join('|')})`;
const FEET = String.raw`(?:'(?!')|ft\b\.?|feet\b|foot\b)`;
const INCHES = String.raw`(?:"|''|in\b\.?(?! [a-z]{2,} )|inch(?:es)?\b)`;
const METERS = String.raw`(?:m\b|met(?:er|re)s?\b)`;
const LENGTH = pattern`${FIGURE}\+?[ -]?(?:${FEET}(?:[ -]?\d\d? ?${INCHES}|(?<=')\d\d?\b)?|${METERS}|${INCHES})\+?`;
const TO = String.raw` ?(?:-|to|and) ?`;
const HEIGHTS = pattern`${START}(?:(${LENGTH}|${FIGURE})(?: ?- ?(?!\d\d? ?${INCHES})|-? to |(?<=between .{1,9}) and ))?(${LENGTH})`;
const ROUGHLY = String.raw`(?:about|approx\.?|approximately|around|roughly|over|nearly|at least|a full|~)`;

function figureOf(text: string) {
  const spelled = SPELLED.indexOf(/^[a-z]+/.exec(text)?.[0] ?? '');
  if (spelled >= 0) return spelled + 8;
  return parseFloat(text.replace(',', '.')) + (/½|1\/2/.test(text) ? 0.5 : 0);
}

/** A figure with no unit has that of `other`, the range's or the size's other figure. */
function feetOf(text: string, other = text): number {
  const unit = /['"]|[\d +-](?:f|m|in)/.test(text.replace(/^[a-z]+/, '1')) ? text : other;
  if (new RegExp(`[\\d -]${METERS}`).test(unit)) return tenths(figureOf(text) * FEET_PER_METER);
  if (!/'(?!')(?<!'')|ft|feet|foot/.test(unit) && /"|''|in/.test(unit)) return tenths(figureOf(text) / 12);
  const [, inches = 0] = /(?:'|ft\.?|feet|foot)[ -]?(\d+)/.exec(text) ?? [];
  return tenths(figureOf(text) + Number(inches) / 12);
}

function ceiling([whole, from, to = '']: RegExpExecArray, { before, after, isSo }: Mention): Facts | false {
  const [low, high] = [feetOf(from ?? to, to), feetOf(to)];
  if (!isSo) return false;
  // In 'Suite 12 - 14 ft ceilings' the first figure may be a name.
  if (/^\d+ - /.test(whole) && /(?:\b(?:suite|unit|studio|room|floor) |#)$/.test(before)) return false;
  if (!within(low, PLAUSIBLE.ceiling) || !within(high, PLAUSIBLE.ceiling) || low > high) return false;
  if (/\b(?:under|below|less than|nearly|almost) $/.test(before) || /\bnearly /.test(whole)) return false;
  const isMost =
    /(?:up to|as high as|max\.?) $/.test(before) || /up to|as high as/.test(whole) || /^ at the peak/.test(after);
  if (isMost && !from) return { ceilingMaxFeet: high };
  return { ceilingFeet: low, ceilingMaxFeet: high > low ? high : undefined };
}

const CEILING_ADJECTIVES = pattern`(?:[ -](?:high|tall|clear|plus|exposed|beamed?|vaulted|barrel|arched|open|tin|pressed|wood(?:en)?|timber|concrete|loft|soaring|finished|original))*`;
const NOT_OF_HEIGHT = String.raw`(?![ -](?:fans?|hoists?|beams?|tracks?|lights?|mounted|grid))`;
const OF_ANOTHER_THING = String.raw`(?![ -]?(?:x ?\d|by \d|wide|long|deep|(?:(?:tall|high|[a-z]+) )?(?:windows?|doors?|walls?|columns?|skylights?)))`;

const CEILINGS = [
  rule(
    /ceil|clg|clear|slab|headroom/,
    pattern`${HEIGHTS}${CEILING_ADJECTIVES}[ -]?(?:ceilings?\b${NOT_OF_HEIGHT}|clgs?\b|clear(?: heights?|(?= ?(?:$|[,.!])))|slab[ -]to[ -]slab|headroom|to (?:the )?ceiling)(?<!\dx.{1,20}|\d'? x .{1,20})`,
    ceiling,
  ),
  rule(
    /ceil|clg|clear|headroom/,
    pattern`(?<!to[ -]|(?:\d|'|ft|foot|feet) )\b(?:ceilings?(?: (?:heights?|hts?\.?))?|clg|clear heights?|headroom)
      (?:[ :(=-]|\b(?:are|is|of|at|from|between|run|vary|range|ranging|reach(?:es|ing)?|ris(?:e|ing)|soar(?:ing)?|measure|up to|as high as|to)\b|${ROUGHLY})*
      ${HEIGHTS}(?![\d"'])${OF_ANOTHER_THING}`,
    ceiling,
  ),
];

const wholeOf = (text = '') => Number(text.replaceAll(',', ''));
const WHOLE = String.raw`(\d{1,2},\d{3}|\d+)`;
const NAMES_A_SUITE = /(?:unit|suite|ste\.?|studio|room|apt\.?|space|loft|no\.?|#) ?$/;
const ELECTRICAL = /power|electric|service|panel|phase|\bph\b|\dph\b|volt|\d ?v\b/;

const POWER = [
  rule(
    /\d[ +-]*a/,
    pattern`(?<![\w.,$#]|(?:^|[ :])\d )(?:(\d+)${TO})?${WHOLE}\+?[ -]?(amp(?:ere)?s?\b|a\b(?!/c|\.m| [a-z]*(?:month|year|day|week|foot)))`,
    (match, mention) => {
      const [text, least, figure, unit] = match;
      const { before, after, isSo } = mention;
      const amps = wholeOf(least ?? figure);
      const isBare =
        unit === 'a' &&
        (NAMES_A_SUITE.test(before) ||
          !ELECTRICAL.test(match.input) ||
          (/\$|^\d+ a$/.test(text) && /^ [a-z]/.test(after) && !ELECTRICAL.test(after)));
      return isSo && !isBare && within(amps, PLAUSIBLE.amps) && { amps };
    },
  ),
  rule(
    /amp/,
    String.raw`(?<!\d[ -]?)\bamp(?:s|erage)(?: is| of|:| -)? ${WHOLE}\b(?! ?v)`,
    ([, figure], { isSo }) => isSo && within(wholeOf(figure), PLAUSIBLE.amps) && { amps: wholeOf(figure) },
  ),
  rule(
    /\d[ -]?v/,
    String.raw`(?<![\d.])(?:\d{3}y?/)?(1[12][05]|208|2[234]0|277|4[468]0)[ -]?v(?:olts?|ac)?\b`,
    ([, volts], { isSo }) => isSo && { volts: Number(volts) },
  ),
  rule(
    /ph|ø/,
    String.raw`(?<![\d.])\b(3|three|triple|1|single)[ -]?(?:phase\b(?! (?:renovation|project|plan|development))|ph\b|ø)`,
    ([, count = ''], { isSo }) => {
      const isThree = !/1|single/.test(count);
      // Service that is not three-phase is single-phase.
      return isThree ? { phase: isSo ? 3 : 1 } : isSo && { phase: 1 };
    },
  ),
];

const PER_SQ_FT = String.raw`(?:/|per |a )(?:sq(?:uare|\.)? ?f(?:oo)?t|s\.?f|ft2|ft²|foot)`;
const LOAD_UNIT = pattern`(psf\b|(?:lbs?\.?|pounds?|#) ?(?:${PER_SQ_FT}|psf|(?=(?:floor|live) load))|kg ?/ ?(?:m2|m²|sqm)|kpa\b|kn ?/ ?m[2²])`;
const ABOUT_RENT = /\$|\b(?:rent|asking|price|rate|allowance|year|yr|annual)\b/;

const LOADS = [
  rule(
    /psf|lb|pound|kg|kpa|kn|#/,
    pattern`(?<![\w.,$]|\$ )(?:(\d+)${TO})?(\d{1,2},\d{3}|\d+(?:\.\d+)?)[ -]?${LOAD_UNIT}`,
    (match, { before, after, isSo }) => {
      const [, least, figure, unit = ''] = match;
      // On its own, '65 psf' is as likely to be the rent.
      const isLoad =
        unit !== 'psf' ||
        /load|capacity|\bfloors? (?:are |is )?(?:rated|hold|carr|support)|\brated\b/.test(before + after) ||
        (wholeOf(least ?? figure) >= 100 && !ABOUT_RENT.test(match.input) && /^ floors?\b|^\W*$/.test(after));
      const scale = unit.startsWith('kg') ? PSF_PER_KG_PER_SQ_M : unit.startsWith('k') ? PSF_PER_KPA : 1;
      const floorLoad = Math.round(wholeOf(least ?? figure) * scale);
      return isSo && isLoad && within(floorLoad, PLAUSIBLE.load) && { floorLoad };
    },
  ),
];

const SIDE = pattern`(${LENGTH}|${FIGURE})(?: ?(?:wide|high|tall|deep|[whd]\b))?`;
const SIZE = pattern`${START}${SIDE} ?(?:x|by) ?${SIDE}(?: ?x ?${SIDE})?(?!,?\d)`;
const WIDTH = pattern`${START}(${LENGTH})[ -](wide|high|tall)`;
const DOOR = pattern`(?:(?:roll(?:[ -]?(?:up|down))?|overhead|loading|garage|double|steel|entry|entrance|drive[ -]in|barn|sliding|bay|front|unit|studio)[ -])*(?:door(?:way)?s?|gates?|roll[ -]?ups?)\b`;
const FREIGHT = String.raw`(?:freight(?: elevators?| lifts?| cars?)?|(?:service|cargo|goods) (?:elevator|lift)s?)\b`;
const LINK = String.raw`(?:[ :(=-]|\b(?:is|are|size|opening|cab|measures?|measuring|of|at|with an?)\b)+`;

/** With no unit a size is in feet, unless only inches make sense: 36x80. */
function sizeOf(sides: (string | undefined)[]) {
  const given = sides.filter((side) => side !== undefined);
  const unit = given.findLast((side) => /\D$/.test(side)) ?? (given.every((side) => figureOf(side) >= 28) ? '"' : "'");
  const feet = given.map((side) => feetOf(side, unit));
  if (!feet.every((side) => within(side, PLAUSIBLE.side))) return undefined;
  const isInches = given.every((side) => !/'(?!')(?<!'')|f|m/.test(side)) && /"|''|in/.test(unit);
  return isInches ? `${given.map(figureOf).join(' × ')} in` : `${feet.join(' × ')} ft`;
}

const doorBySize = ([, ...sides]: RegExpExecArray, { before, isSo }: Mention) =>
  isSo && !/(?:elevator|freight) $/.test(before) && { doorSize: sizeOf(sides) };
const doorByWidth = ([, length, way]: RegExpExecArray, { isSo }: Mention) => {
  const size = sizeOf([length]);
  return isSo && { doorSize: size && `${size} ${way === 'wide' ? way : 'high'}` };
};
const freightBySize = ([, ...sides]: RegExpExecArray, { isSo }: Mention) => isSo && { freightSize: sizeOf(sides) };
const WEIGHT = pattern`(?<![\w.,$])(\d{1,2},\d{3}|\d+(?:\.\d)?)[ -]?(lbs?\b\.?|pounds?\b|tons?\b)(?! ?(?:/|per|psf|floor|live|of|a/?c|hvac|hoist|crane))`;

function freightByWeight([, figure, unit]: RegExpExecArray, { isSo }: Mention) {
  const freightPounds = wholeOf(figure) * (unit?.startsWith('t') ? 2000 : 1);
  return isSo && within(freightPounds, PLAUSIBLE.pounds) && { freightPounds };
}

const [DOORS, LIFTS] = [/door|gate|roll/, /freight|elevator|lift/];
const OPENINGS = [
  rule(DOORS, `${SIZE} ${DOOR}`, doorBySize),
  rule(DOORS, `\\b${DOOR}${LINK}${SIZE}`, doorBySize),
  rule(DOORS, `(?<!(?:x|by) )${WIDTH} ${DOOR}`, doorByWidth),
  rule(DOORS, `\\b${DOOR}${LINK}${WIDTH}(?! (?:x|by))`, doorByWidth),
  rule(
    LIFTS,
    `\\b${FREIGHT}(?! (?:entrance|forward|train|rail|compan|charge|hours|fee))`,
    (_, { isSo, after }) =>
      !(!isSo && /^ (?:access|use|after|before|on|during)/.test(after)) && { freightElevator: isSo },
  ),
  rule(LIFTS, `${SIZE},? (?:[\\d,]+[ -]?(?:lbs?|pound|ton) )?${FREIGHT}`, freightBySize),
  rule(
    LIFTS,
    `\\b${FREIGHT}(?:${LINK}|, )(?:[\\d,]+ ?lbs?,? )?${SIZE}(?! ${DOOR}| (?:studio|room|space|window))`,
    freightBySize,
  ),
  rule(LIFTS, `${WEIGHT}(?: capacity)? ${FREIGHT}`, freightByWeight),
  rule(
    LIFTS,
    `\\b${FREIGHT}(?:[ :(,-]|\\b(?:is|rated|for|at|to|up|with|and|an?|capacity|of|holds|takes|carries)\\b|[\\d.]+(?:'| ?ft)? ?x ?[\\d.]+(?:'| ?ft)?(?=[ ,]))+${WEIGHT}`,
    freightByWeight,
  ),
];

export const MEASURES = [...CEILINGS, ...POWER, ...LOADS, ...OPENINGS];
