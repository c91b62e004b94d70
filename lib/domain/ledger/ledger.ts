/** What the site charges for, in the order that it is shown. */
export const LINES = { fee: 'Application fee', deposit: 'Refundable deposit', promotion: 'Promotion' };
export type Line = keyof typeof LINES;
export const LINE_NAMES = Object.keys(LINES) as Line[];

/** Cents for each line. */
export type Price = Partial<Record<Line, number>>;

/** A row of `ledger_entries`, which describes the kinds. */
export type Entry = {
  paymentId: string;
  line: Line;
  kind: 'paid' | 'refunding' | 'refunded' | 'disputed' | 'owed_back';
  source: string;
  cents: number;
};

export const sumOf = (entries: Entry[], like: Partial<Omit<Entry, 'cents'>>) =>
  entries
    .filter((entry) => Object.entries(like).every(([key, value]) => entry[key as keyof Entry] === value))
    .reduce((sum, { cents }) => sum + cents, 0);

export const totalOf = (price: Price) => LINE_NAMES.reduce((sum, line) => sum + (price[line] ?? 0), 0);

/** For each line that was paid. `held` is what has not gone back, and includes what is owed back. */
export const balancesOf = (entries: Entry[]) =>
  LINE_NAMES.flatMap((line) => {
    const sum = (kind: Entry['kind']) => sumOf(entries, { line, kind });
    const [paid, refunding, refunded, disputed] = [sum('paid'), sum('refunding'), sum('refunded'), sum('disputed')];
    const held = Math.max(0, paid - refunding - refunded - disputed);
    return paid > 0 ? { line, paid, refunding, refunded, disputed, held, owedBack: sum('owed_back') } : [];
  });

/** The lines that one refund or dispute counts against. */
export const linesOf = (entries: Entry[], source: string) =>
  LINE_NAMES.filter((line) => sumOf(entries, { line, source }) > 0);
