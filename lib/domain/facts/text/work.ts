import { PROCESSES } from '#lib/domain/uses/processes';
import { USES, type UseSlug } from '#lib/domain/uses/uses';
import { rule } from './rule';
import { pattern } from './sentences';
import { verdictReader } from './verdicts';

const SLUGS = new Map(USES.flatMap(({ slug, words }) => words.map((word) => [word, slug] as const)));
/** After a bare 'no', these name a thing that the space lacks, or a habit, and not work that is barred. */
const ALSO_A_THING =
  /^(?:office|storage|gym|gallery|showroom|classroom|art|painting|food|metal|salon|commercial kitchen|.* (?:studio|space))s?$|^(?:.*shop|(?:electric )?kiln|bakery|welder|woodwork|clay)$/;
/** Most of the work but not all, so 'Musicians welcome, no bands' allows music. */
const MOST_OF_IT = /^(?:cooking|parties|band)s?$/;
const PROCESS_NAMES = PROCESSES.map((part) => ({ ...part, name: new RegExp(`^(?:${part.words})$`) }));
const LEADING =
  /^(?:.*(?:\b(?:with|where)|:) )?(?:(?:an?|the|all|any|your|small|light(?= (?:wood|metal))|professional|(?:creative|law|general)(?= office)|working|sorry|absolutely|other|use as|electric(?= kiln)) )*/;
const TRAILING =
  /[ -](?:uses?|work|shops?|studios?|spaces?|business(?:es)?|practices?|tenants?|companies|company|production)$/;

const findProcess = (item: string) => PROCESS_NAMES.find(({ name }) => name.test(item.replace(LEADING, '')));

export function findWork(item: string): UseSlug | undefined {
  const name = item.replace(LEADING, '');
  const forms = [name, name.replace(TRAILING, '')].flatMap((form) => [form, form.replace(/'?s'?$/, '')]);
  return (
    forms.map((form) => SLUGS.get(form)).find(Boolean) ??
    findProcess(item)?.use ??
    (/^(?:photo|film|video)(?: |$)/.test(forms[2] ?? '') && !forms[2]?.includes(' ') ? 'photo-film' : undefined)
  );
}

const readVerdicts = verdictReader({
  gate: /\bno\b|allow|permit|accommodate|prohibit|welcome|\bok|friendly|\bfor\b|suit|barred|forbid|banned|fine|only|: yes/,
  lead: new RegExp(pattern`
    (?<no>\b(?:no|neither|(?:not|n't|un) ?(?:suitable|suited|appropriate|zoned|approved|intended|good|ideal|great|perfect|excellent) for|^not for|(?:not|n't|cannot) (?:allow|permit|accept|accommodate|be used for)
      |(?:prohibited|barred|restricted|not allowed|not permitted)(?: uses?| work)?:|prohibits)|n't (?:allow|permit|(?:suitable|good|ideal|great|perfect) for)) 
    |\b(?:(?:ideal|perfect|great|suitable|suited|good|excellent|approved) (?:for|as)|suits?|(?:allowed|permitted|approved)(?: uses?| work)?(?::| include)|allows|(?:we|landlord) (?:allow|welcome|permit)s?|welcomes) `),
  tail: new RegExp(pattern`[ :-]+(?:(?:is|are|all|also|both|strictly|very) )*(?:
    (?<no>(?<=: )no$|(?:not|never|isn't|aren't) (?:allowed|permitted|ok(?:ay)?|welcome|accepted)|prohibited|forbidden|barred|banned)
    |allowed|permitted|welcomed?|ok(?:ay)?|friendly|fine|only|(?<=: )yes$)\b`),
  isPlain: (rest, isYes) =>
    isYes
      ? !/approv|consent|permission|case|subject|\bif\b|unless|request|other|next door|elsewhere|headphone/.test(rest)
      : /^(?:please|here|of any kind|at all|at any time|(?:in|on) (?:the |this )?(?:building|space|unit|studio|premises|property))?$/.test(
          rest,
        ),
  named(item, { isYes, words }, isAcrossComma) {
    const isLack =
      !isYes &&
      ALSO_A_THING.test(item) &&
      (/^no $/.test(words) || (isAcrossComma && !words.includes(':') && / studio|office/.test(` ${item}`)));
    if (isLack) return undefined;
    const part = findProcess(item);
    if (part)
      return { keys: isYes ? [`use:${part.use}`, `process:${part.slug}`] : [`process:${part.slug}`], isWeak: true };
    const slug = findWork(item);
    if (!slug) return undefined;
    return { keys: [`use:${slug}`], isWeak: MOST_OF_IT.test(item.replace(LEADING, '')) };
  },
});

const NEVER_OFFICE_WORK: UseSlug[] = [
  'ceramics',
  'woodshop',
  'metalwork',
  'light-manufacturing',
  'food-production',
  'retail',
  'events',
];

export const WORK = [
  readVerdicts,
  rule(
    /only/,
    String.raw`(?:^|(?<=, |\bfor ))office uses? only`,
    (_, { isSo }) =>
      isSo && { 'use:office': true, ...Object.fromEntries(NEVER_OFFICE_WORK.map((slug) => [`use:${slug}`, false])) },
  ),
];
