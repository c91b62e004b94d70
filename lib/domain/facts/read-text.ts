import { remember } from '#lib/domain/remember';
import type { FactKey, Facts } from './facts';
import { readCosts } from './text/costs';
import { FITTINGS } from './text/fittings';
import { MEASURES } from './text/measures';
import { wordsAround } from './text/scope';
import { plainOf, sentencesOf, type Finding } from './text/sentences';
import { TERMS } from './text/terms';
import { WORK } from './text/work';

export type Quoted = Pick<Finding, 'key' | 'value' | 'isWeak'> & { words: string };

const READERS = [...MEASURES, ...FITTINGS, ...TERMS, ...WORK, readCosts];

// A landlord's descriptions share most of their sentences.
const readSentence = remember((sentence): Quoted[] => {
  const plain = plainOf(sentence);
  return READERS.flatMap((read) => read(plain)).map(({ start, end, ...finding }) => ({
    ...finding,
    words: wordsAround(sentence, plain, start, end),
  }));
});

/** Values that can be true together, the more telling first. Any other disagreement leaves the fact unknown. */
const COMPATIBLE: Partial<Record<FactKey, Finding['value'][][]>> = {
  water: [
    ['in-unit', 'shared', 'yes'],
    ['shared', 'none'],
  ],
  noise: [
    ['limited', 'allowed'],
    ['barred', 'limited'],
  ],
  volts: [[480, 460, 440, 277, 240, 230, 220, 208, 120, 115, 110]],
};

function settle(findings: Quoted[]) {
  const firm = findings.some(({ isWeak }) => !isWeak) ? findings.filter(({ isWeak }) => !isWeak) : findings;
  const [first] = firm;
  if (!first || firm.every(({ value }) => value === first.value)) return first;
  const order = COMPATIBLE[first.key]?.find((values) => firm.every(({ value }) => values.includes(value)));
  return order && firm.toSorted((a, b) => order.indexOf(a.value) - order.indexOf(b.value))[0];
}

/** The facts that some texts state and do not contradict, each with its words. */
export function quoteFacts(texts: string[]): Quoted[] {
  const byKey = new Map<FactKey, Quoted[]>();
  for (const text of texts)
    for (const sentence of sentencesOf(text))
      for (const finding of readSentence(sentence))
        byKey.set(finding.key, [...(byKey.get(finding.key) ?? []), finding]);
  return [...byKey.values()].flatMap((findings) => settle(findings) ?? []);
}

export const factsOf = (quoted: Quoted[]): Facts => Object.fromEntries(quoted.map(({ key, value }) => [key, value]));

type Texts = { description: string | null; amenities: string[] };

export const quoteListing = ({ description, amenities }: Texts) => quoteFacts([description ?? '', ...amenities]);

/** What a listing's description and amenities state. */
export const readTextFacts = (texts: Texts) => factsOf(quoteListing(texts));
