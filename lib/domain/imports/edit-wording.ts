import type { ImportArea } from './areas';
import { changeLabel, valueText } from './change-wording';
import type { Run } from './run';
import type { MetEdit } from './shapes';

/** A preview asks about this many one by one, and about the rest together. */
export const CLASHES_ASKED = 100;
export const MAX_DECLINE_REASON = 2000;

export const CHOICE_PREFIX = 'clash-';

const WITHDRAWN = 'withdrawn_from';

export const partLabel = ({ part }: MetEdit) =>
  part === 'latitude' ? 'Position' : changeLabel(part === WITHDRAWN ? 'status' : part);

function valuesText(values: Record<string, unknown>) {
  if (WITHDRAWN in values) return 'Withdrawn';
  const given = Object.entries(values).filter(([column, value]) => value !== null && column !== 'neighborhood_slug');
  const shown = given.length > 0 ? given : Object.entries(values).slice(0, 1);
  return shown.map(([column, value]) => valueText(column, value)).join(', ');
}

export const editText = ({ edit }: MetEdit) => valuesText(edit);
export const statedText = ({ stated }: MetEdit) => valuesText(stated);

/** For the middle of a sentence. */
export function whoseEdit({ by_landlord }: MetEdit, area: ImportArea) {
  if (by_landlord) return area === 'landlord' ? 'your edit' : 'the landlord’s edit';
  return area === 'landlord' ? 'the desk’s edit' : 'your edit';
}

/** In a landlord's run, they and the desk each choose for their own edits. */
export const mayChoose = ({ by_landlord }: MetEdit, { area, landlordId }: Run) =>
  landlordId === null || by_landlord === (area === 'landlord');

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** What the run will do with an edit, or did. */
export function fateText(met: MetEdit, { area, state }: Run) {
  const whose = whoseEdit(met, area);
  const isOver = state === 'published' || state === 'undone';
  const isReleased = isOver ? met.released : met.kind === 'agreed' || met.choice === 'sheet';
  if (!isReleased) return `${capitalized(whose)} ${isOver ? 'stayed' : 'stays'}`;
  if (met.kind === 'agreed') return `The sheet agrees with ${whose}, and decides this from now on`;
  return `The sheet’s value ${isOver ? 'replaced' : 'replaces'} ${whose}`;
}
