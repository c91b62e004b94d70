import { remember } from '#lib/domain/remember';
import type { FactKey, Facts } from './facts';
import { accountFor } from './text/account';
import { isGainsaid, isInContext, isOfHere, passagesOf } from './text/context';
import { readCosts } from './text/costs';
import { FITTINGS } from './text/fittings';
import { MEASURES } from './text/measures';
import { wordsAround } from './text/scope';
import { plainOf, type Finding } from './text/sentences';
import { TERMS } from './text/terms';
import { WORK } from './text/work';

export type Quoted = Pick<Finding, 'key' | 'value'> & { words: string };

const READERS = [...MEASURES, ...FITTINGS, ...TERMS, ...WORK, readCosts];

const A_QUESTION = /\?\W*$|^(?:is|are|does|do) (?:there|it|the|this|you)\b/;

type Read = Finding & { words: string; isAccountedFor: boolean };

// A landlord's descriptions share most of their sentences.
const readSentence = remember((sentence): Read[] => {
  const plain = plainOf(sentence);
  const findings = A_QUESTION.test(plain) ? [] : READERS.flatMap((read) => read(plain));
  if (findings.length === 0) return [];
  const isAccountedFor = accountFor(plain, findings);
  return findings.map((finding) => {
    const { key, value, start, end, isWeak } = finding;
    const words = wordsAround(sentence, plain, start, end);
    return { key, value, start, end, isWeak, words, isAccountedFor: isAccountedFor(finding) };
  });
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

function settle(findings: Read[]) {
  const firm = findings.some(({ isWeak }) => !isWeak) ? findings.filter(({ isWeak }) => !isWeak) : findings;
  const [first] = firm;
  if (!first || firm.every(({ value }) => value === first.value)) return first;
  const order = COMPATIBLE[first.key]?.find((values) => firm.every(({ value }) => values.includes(value)));
  return order && firm.toSorted((a, b) => order.indexOf(a.value) - order.indexOf(b.value))[0];
}

/** The facts that some texts state and do not contradict, each with its words. */
export function quoteFacts(texts: string[]): Quoted[] {
  const passages = texts.flatMap(passagesOf);
  const sure: Read[] = [];
  const doubtful: Read[] = [];
  for (const passage of passages)
    for (const finding of readSentence(passage.sentence)) {
      if (finding.isAccountedFor && isInContext(passage, finding)) sure.push(finding);
      else if (isOfHere(passage)) doubtful.push(finding);
    }
  return [...new Set(sure.map(({ key }) => key))].flatMap((key) => {
    const ofKey = (findings: Read[]) => findings.filter((finding) => finding.key === key);
    const found = settle(ofKey(sure));
    // What could not be published may still gainsay what could.
    if (!found || settle([found, ...ofKey(doubtful)])?.value !== found.value) return [];
    return isGainsaid(found, passages) ? [] : { key, value: found.value, words: found.words };
  });
}

export const factsOf = (quoted: Quoted[]): Facts => Object.fromEntries(quoted.map(({ key, value }) => [key, value]));

type Texts = { description: string | null; amenities: string[] };

export const quoteListing = ({ description, amenities }: Texts) => quoteFacts([description ?? '', ...amenities]);

/** What a listing's description and amenities state. */
export const readTextFacts = (texts: Texts) => factsOf(quoteListing(texts));
