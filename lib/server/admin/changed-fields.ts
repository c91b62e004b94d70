import { z } from 'zod';
import { cleanText } from '#lib/domain/sheets/cells/text';

/**
 * The inputs that differ from what the form first showed, which it sends back as JSON in `shown`. Saving only these
 * keeps a form that was open during an import from writing old values over new ones.
 */
export function changedFields(fields: Record<string, unknown>): Record<string, string> {
  const shown = z.record(z.string(), z.string()).parse(JSON.parse(String(fields.shown)));
  return Object.fromEntries(
    Object.entries(shown).flatMap(([name, before]) => {
      const typed = fields[name];
      return typeof typed === 'string' && cleanText(typed) !== cleanText(before) ? [[name, cleanText(typed)]] : [];
    }),
  );
}
