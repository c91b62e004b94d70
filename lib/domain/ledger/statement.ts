import { LINE_NAMES, LINES, sumOf, totalOf, type Entry, type Price } from './ledger';
import { money } from './money';

/** The payer's page, the admin's page and mail all show these rows, word for word. */
export type Statement = { label: string; text: string }[];

const KINDS: Record<Entry['kind'], string> = {
  paid: 'paid',
  refunded: 'refunded',
  refunding: 'being refunded',
  owed_back: 'still to be refunded',
  disputed: 'taken back by the bank',
};

/** Such as '$600 paid, $100 refunded'. */
export const summaryOf = (entries: Entry[]) =>
  (Object.keys(KINDS) as Entry['kind'][])
    .flatMap((kind) => {
      const cents = sumOf(entries, { kind });
      return cents > 0 ? `${money(cents)} ${KINDS[kind]}` : [];
    })
    .join(', ');

export function statementOf(entries: Entry[]): Statement {
  const total = (label: string, kind: Entry['kind']) => {
    const cents = sumOf(entries, { kind });
    return { label, text: cents > 0 ? money(cents) : '' };
  };
  return [
    ...LINE_NAMES.map((line) => ({ label: LINES[line], text: summaryOf(entries.filter((one) => one.line === line)) })),
    total('Total paid', 'paid'),
    total('Total refunded', 'refunded'),
  ].filter(({ text }) => text);
}

export const statementText = (rows: Statement) => rows.map(({ label, text }) => `${label}: ${text}`).join('\n');

/** For what has not reached the ledger yet. */
export const billOf = (price: Price, totalLabel: string): Statement => [
  ...LINE_NAMES.flatMap((line) => (price[line] ? { label: LINES[line], text: money(price[line]) } : [])),
  { label: totalLabel, text: money(totalOf(price)) },
];
