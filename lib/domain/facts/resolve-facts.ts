import { FACT_FIELD_NAMES, type FactField } from './fact-fields';
import type { FactClaims, Facts, Statement } from './facts';

/** What a listing's columns and edits state. */
export type Statements = Partial<Record<FactField, Statement | null>>;

/** Columns and edits over the description, as `private.resolved_facts` has it. */
export function resolveFacts(fromText: Facts, statements: Statements): Facts {
  const claims: FactClaims = Object.assign({}, fromText, ...FACT_FIELD_NAMES.map((field) => statements[field]?.facts));
  return Object.fromEntries(Object.entries(claims).filter(([, value]) => value !== null));
}
