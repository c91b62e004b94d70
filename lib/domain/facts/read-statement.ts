// A cell or an input is put into a sentence, and read as a description is.
import { readYesOrNo } from '#lib/domain/listings/cells/choices';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, isPlaceholder, keywords, oneLine, splitWords, withoutExponent } from '#lib/domain/sheets/cells/text';
import { FACT_FIELDS, STATEMENT_LIMIT, type FactField } from './fact-fields';
import type { FactClaims, FactKey, Facts, Statement } from './facts';
import { factsOf, quoteFacts } from './read-text';
import { TOPIC_KEYS } from './topic-keys';

/** `label` is the column's heading where that adds to the cell, and otherwise empty. */
type Said = { value: string; label: string; isYes: boolean | null };
type Spec = {
  /** Sentences that it may mean. The first that gives one of the field's facts is taken. */
  means(said: Said): (string | false)[];
  /** Headings that add to their cells. */
  telling?: RegExp;
  /** What it should be, where words that give no fact are of no use. Elsewhere they are kept and shown. */
  expected?: string;
};

const FIGURES = /^[\d.,\s]+(?:(?:-|to)[\d.,\s]+)?\+?$/;
const withUnit = (value: string, unit: string) => (FIGURES.test(value) ? `${value} ${unit}` : value);
const has = (thing: string, { isYes }: Said) => isYes !== null && `${isYes ? '' : 'no '}${thing}`;
const METRIC = /\b(?:m|met(?:er|re)s)\b/;
const lengthUnit = (label: string) => (METRIC.test(label) ? 'm' : /\bin(?:ches)?$/.test(label) ? 'in' : 'ft');
const A_UNIT = /\b(?:m|met(?:er|re)s|in|inches|kg|kpa)\b/;
const asCost = (name: string, value: string) =>
  /incl|extra|meter|separate|tenant|direct/.test(value) && `${name} ${value.replace(/^direct$/, 'direct metered')}`;

const HAS_VERDICT = /\b(?:only|ok(?:ay)?|allowed|permitted|welcome|prohibited)\b/;
/** 'Yes, but broken' keeps its other words, which may undo it. */
const yesAs = (thing: string, value: string) => /^yes\b/.test(value) && value.replace('yes', thing);

function work(verdict: string, { value, label, isYes }: Said) {
  if (label)
    return [isYes !== null && `${label.replace(/ (?:allowed|ok|permitted)$/, '')} ${isYes ? '' : 'not '}allowed`];
  // From a 'no' onwards, the cell gives its own verdict.
  const [listed = '', own = ''] = value.split(
    /,? ?\(?\b(?=(?:no|not|any\w* (?:uses? )?(?:but|except)|all (?:uses )?(?:but|except))\b)(.*)/,
  );
  const items = listed.split(', ').map((item) => (HAS_VERDICT.test(item) ? item : `${verdict}: ${item}`));
  return [[...items, /^(?:any|all)/.test(own) ? `${own} ${verdict}` : own].join('. '), value];
}

const SPECS: Record<FactField, Spec> = {
  ceilingHeight: {
    means: ({ value, label }) => [`ceilings: ${withUnit(value, lengthUnit(label))}`, value],
    telling: A_UNIT,
    expected: 'a height, such as 14 ft, 12-14 ft or 4.2 m',
  },
  power: {
    means: (said) => {
      const { value, label } = said;
      if (/phase/.test(label)) return [/3|three/.test(label) && has('3 phase', said), `${value} phase`, value];
      const unit = /volt/.test(label) ? 'volts' : /electric/.test(label) && !/service/.test(label) ? '' : 'amps';
      return [`power: ${withUnit(value, unit)}`, asCost('electric', value)];
    },
    telling: /phase|volt|amp|^electric(?:ity)?$/,
    expected: 'a supply, such as 200 amps, 3-phase',
  },
  floorLoad: {
    means: ({ value, label }) => [
      `floor load ${withUnit(value, /kg/.test(label) ? 'kg/m2' : /kpa/.test(label) ? 'kpa' : 'psf').replace(/ ?(?:lbs?|pounds)\.?$/, ' psf')}`,
    ],
    telling: A_UNIT,
    expected: 'a load, such as 125 psf',
  },
  doorSize: {
    means: ({ value, label }) => [
      /width/.test(label) && `door ${withUnit(value, parseFloat(value) >= 28 ? 'in' : lengthUnit(label))} wide`,
      `door ${value}${METRIC.test(label) ? ' m' : ''}`,
      value,
    ],
    telling: /width|roll|loading|overhead|\bm\b/,
  },
  freight: {
    means: (said) => [
      has('freight elevator', said),
      /freight/.test(said.value) && said.value,
      /^(?:yes\W+)?\d/.test(said.value) && `freight elevator ${withUnit(said.value.replace(/^yes\W+/, ''), 'lb')}`,
      yesAs('freight elevator', said.value),
    ],
  },
  plumbing: {
    means: (said) => {
      const thing = /drain/.test(said.label) ? 'floor drain' : /in unit/.test(said.label) ? 'sink in unit' : 'sink';
      const place = said.value
        .replace(/^yes\W+/, '')
        .replace(/^(?:hall(?:way)?|common)$/, 'shared')
        .replace(/^private$/, 'in unit');
      return [
        has(thing, said),
        said.value,
        /^(?:in|down|on|shared)\b/.test(place) && `${thing} ${place}`,
        asCost('water', said.value),
      ];
    },
    telling: /drain|sink|in unit/,
  },
  airflow: {
    means: (said) => [
      has('ventilation', said),
      said.value,
      /^(?:mechanical|ducted)$/.test(said.value) ? 'ventilation' : yesAs('ventilation', said.value),
    ],
  },
  accessHours: {
    means: (said) => [
      /24/.test(said.label) && has('24/7 access', said),
      `access ${said.value.replace(/^24$/, '24/7').replace(/^business hours$/, 'during $&')}`,
      said.value,
    ],
    telling: /24/,
  },
  noiseRules: {
    means: (said) => [
      has(/restrict/.test(said.label) ? 'noise restrictions' : 'noise allowed', said),
      said.value,
      `noise ${said.value.replace(/^(?:limited|restricted)$/, 'limits').replace(/^(?=until|before|daytime)/, 'ok ')}`,
      said.value === 'no noise' && 'no noise allowed',
      /^quiet(?: only)?$/.test(said.value) && 'quiet uses only',
    ],
    telling: /restrict|allowed|ok/,
  },
  allowedWork: { means: (said) => work('allowed', said), telling: /^(?!uses? |work ).+ (?:allowed|ok|permitted)$/ },
  barredWork: { means: (said) => work('not allowed', said) },
  stepFree: {
    means: (said) => [
      has('step-free', said),
      said.value,
      yesAs('step-free', said.value.replace(/^(?:ramp|accessible)\b/, 'yes')),
    ],
  },
  tenure: {
    means: ({ value, label, isYes }) => {
      const kind = /^sub/.test(label) ? 'sublet' : `${label.split(' ')[0]} space`;
      if (isYes !== null) return [`${isYes ? '' : 'not a '}${kind}`];
      const spelled = value
        .replace(/\b(private|shared)\b(?= *(?:[,/;]|sub|$))/, '$1 space,')
        .replace(/\bdirect$/, 'direct lease');
      return [kind === 'sublet' && `sublet until ${value}`.replace(/^sublet until (?!.*\d).*/, ''), spelled];
    },
    telling: /^(?:sub|shared|private space)/,
  },
  includedCosts: {
    means: ({ value, label, isYes }) => {
      const thing = label.replace(/ ?\b(?:included|incl|in rent)\b/g, '') || 'utilities';
      // Under Utilities alone, 'Gas, electric' may only say what is connected.
      const isListed = label !== 'utilities';
      if (thing === 'not') return [`not included: ${value}`];
      if (isYes !== null) return [`${thing} ${isYes ? '' : 'not '}included`];
      const named = value.replace(/^all\b(?! util)/, 'utilities').replace(/ only$/, ' included');
      return [
        /^(?:not |incl\w*\.?$|extra|separate|(?:sub-?)?meter|tenant pays$)/.test(value) &&
          `${thing} ${value.replace('tenant pays', 'extra')}`,
        isListed && `included: ${named}`,
        named,
      ];
    },
    telling: /^(?!costs|rent).+ incl|^utilities$/,
  },
};

/** So that a column's '14 ft' does not keep the top of the description's '12-16 ft'. */
function withCompanions(facts: Facts): FactClaims {
  return {
    ...(('ceilingFeet' in facts || 'ceilingMaxFeet' in facts) && { ceilingFeet: null, ceilingMaxFeet: null }),
    ...(facts.allHours && { accessHours: null }),
    ...(facts.sublet === false && { subletUntil: null }),
    ...(facts.freightElevator === false && { freightSize: null, freightPounds: null }),
    ...facts,
  };
}

const labelOf = (heading: string) => keywords(splitWords(heading)).replace(/ y(?:es)? no?$/, '');
const isAbout = (field: FactField, key: FactKey) =>
  TOPIC_KEYS[field].includes(key) ||
  (field === 'power' && key === 'cost:electricity') ||
  (field === 'plumbing' && key === 'cost:water');

/** A spreadsheet may write 1,200 as '1 200', and 200 as '200.0'. */
const plainFigures = (text: string) => text.replace(/^(\d\d?)[ '](?=\d{3}$)/, '$1').replace(/(?<=\d)\.00?\b/g, '');

function readPart(field: FactField, part: string): Facts {
  const { means, telling } = SPECS[field];
  const [, heading = '', cell = ''] = /^([^:]*[^:\d]|24.7): (.+)$/.exec(part) ?? [];
  const isLabelled = telling?.test(labelOf(heading));
  const value = plainFigures(fold(isLabelled ? cell : part)).replace(/\.$/, '');
  const label = isLabelled ? labelOf(heading) : '';
  // A 1 under 'Phase' is a figure.
  const isYes = label === 'phase' ? null : value === 'none' ? false : readYesOrNo(value).value;
  for (const sentence of means({ value, label, isYes })) {
    const found = sentence ? quoteFacts([sentence]).filter(({ key }) => isAbout(field, key)) : [];
    if (found.length > 0) return factsOf(found);
  }
  return {};
}

/** One cell. Its words carry its heading where that matters, so that they read the same in a form or an export. */
export function readStatement(field: FactField, text: string, heading = ''): Reading<Statement> {
  const typed = withoutExponent(oneLine(text.replace(/\n+/g, '; ')));
  const { telling, expected } = SPECS[field];
  if (/^(?:unknown|not known|not stated)\.?$/i.test(typed))
    return { value: { words: 'Unknown', facts: Object.fromEntries(TOPIC_KEYS[field].map((key) => [key, null])) } };
  const isNone = /^none\.?$/i.test(typed);
  if (isPlaceholder(typed) && !isNone) return { value: null };
  if (typed.length > STATEMENT_LIMIT) return unreadable(typed, `a text of at most ${STATEMENT_LIMIT} characters`);

  const isOwnName = heading === field || keywords(heading) === keywords(FACT_FIELDS[field].exportHeading);
  const isLabelled = !isOwnName && telling?.test(labelOf(heading));
  const answer = labelOf(heading) === 'phase' ? null : readYesOrNo(typed).value;
  const cell = answer === null ? typed : answer ? 'Yes' : 'No';
  const words = isLabelled ? `${oneLine(heading.replace(/[_:?;]|\(y(?:es)?\/no?\)/gi, ' '))}: ${cell}` : cell;
  const facts: Facts = Object.assign({}, ...words.split('; ').map((part) => readPart(field, part)));
  if (Object.keys(facts).length > 0) return { value: { words, facts: withCompanions(facts) } };
  if (isNone || (field === 'tenure' && /type/i.test(heading))) return { value: null };
  if (expected || answer !== null || !/\p{L}/u.test(typed))
    return unreadable(typed, expected ?? `clear. Write it like this: ${FACT_FIELDS[field].template[1]}`);
  return { value: { words, facts: {} } };
}
