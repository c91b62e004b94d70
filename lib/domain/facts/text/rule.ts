import type { Facts } from '#lib/domain/facts/facts';
import { mentionAt, type Mention } from './scope';
import type { Finding } from './sentences';

export type Reader = (sentence: string) => Finding[];
type Read = (match: RegExpExecArray, mention: Mention & { isSo: boolean }) => Facts | false | null | undefined;

/** Reads each match of a pattern that the sentence affirms or denies. `gate` is a quick test that spares most sentences. */
export function rule(gate: RegExp, source: string, read: Read): Reader {
  const expression = new RegExp(source, 'g');
  return (sentence) => {
    if (!gate.test(sentence)) return [];
    const findings: Finding[] = [];
    expression.lastIndex = 0;
    for (let match; (match = expression.exec(sentence));) {
      const [start, end] = [match.index, match.index + match[0].length];
      const { isSo, ...clause } = mentionAt(sentence, start, end);
      const facts = isSo !== null && read(match, { ...clause, isSo });
      for (const [key, value] of Object.entries(facts || {}))
        if (value !== undefined) findings.push({ key, value, start, end } as Finding);
    }
    return findings;
  };
}
