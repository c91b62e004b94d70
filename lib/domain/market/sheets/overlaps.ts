import { MEASURES } from '#lib/domain/market/measures';
import type { SharedRow } from '#lib/domain/market/shapes';
import type { RowWarning } from '#lib/domain/sheets/report';

/** The figures on which two imports can disagree, by column. */
const FIGURE_NAMES: Record<string, string> = {
  ...Object.fromEntries(Object.entries(MEASURES).map(([column, { heading }]) => [column, heading.toLowerCase()])),
  square_feet: 'size',
  rent_per_sq_ft: 'rent per sq ft',
  term_months: 'term in months',
  free_months: 'free months',
  allowance_per_sq_ft: 'allowance per sq ft',
  escalation_percent: 'escalation',
};

/** A warning for each row that another import gives other figures for. `rows` has each key's row in the sheet. */
export const disagreements = (shared: SharedRow[], rows: Map<string, number>): RowWarning[] =>
  shared.flatMap(({ key, name, isOwnShown, differences }) => {
    const figures = Object.entries(differences).flatMap(([column, [own, other]]) =>
      FIGURE_NAMES[column] ? `${FIGURE_NAMES[column]} is ${own} here and ${other} there` : [],
    );
    const shown = isOwnShown ? 'This sheet’s figures are' : 'That one’s figures are';
    const message = `That import has this row too, and ${figures.join('; ')}. ${shown} shown`;
    return figures.length > 0 ? { row: rows.get(key) ?? 0, column: name, message } : [];
  });
