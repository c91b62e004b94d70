const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MONTH_TO_MONTH = /\b(?:month[ -]*(?:to|by|2)[ -]*month|mtm|m2m|m-t-m|monthly)\b/;
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const LENGTH = new RegExp(
  String.raw`(${NUMBER})(?: ?(?:-|–|to|or) ?${NUMBER})?\+?[ -]?(?:(y(?:ea)?rs?|y)(?:,? (?:and )?(\d+) mo)?|mo|mth)`,
);

/** The shortest lease that a term offers, in months: 'Month to month' is 1, and '3-5 years' is 36. Null if it names none. */
export function termMonthsOf(term: string | null): number | null {
  const text = (term ?? '').toLowerCase().replace(/[a-z]+/g, (word) => String(NUMBER_WORDS.indexOf(word) + 1 || word));
  const [, amount, years, extraMonths = 0] = LENGTH.exec(text) ?? [];
  if (MONTH_TO_MONTH.test(text) && !(amount && /\b(?:min|then|after)/.test(text))) return 1;
  return Math.round(Number(amount) * (years ? 12 : 1) + Number(extraMonths)) || null;
}
