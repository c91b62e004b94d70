import { isRefusal, Refusal } from '#lib/domain/refusal';
import type { SheetOptions, TabChoice } from '#lib/domain/sheets/shapes';
import type { Tab, Table } from '#lib/domain/sheets/table';
import { withSavedChoices } from './saved-choices';
import type { SurveyedTab, SurveyedTable, TabPlan } from './shapes';
import { hasAddresses, surveySheet } from './survey-sheet';
import { addressNamedBy, earlierMonths, isSetAside, placeNamedBy, standingNamedBy } from './tab-names';

/** `survey` is a refusal for a tab that holds no table. */
type Looked = { tab: Tab; name: string; survey: SurveyedTable | Refusal };
export type PlannedTab = Looked & { plan: TabPlan };

const SPACE_FIELDS = ['unit', 'floor', 'size', 'rent'];

const hasField = ({ survey }: Looked, fields: string[]) =>
  !isRefusal(survey) && survey.columns.some(({ field }) => field && fields.includes(field));

/** A tab's own choices. A source that names one `tab` reads that alone. */
export function savedFor(name: string, { tabs = {}, tab, columns }: SheetOptions): TabChoice | undefined {
  if (Object.hasOwn(tabs, name)) return tabs[name];
  if (tab) return tab === name ? { columns } : { use: 'left-out' };
}

/** The columns that were chosen for a tab. One that is new or renamed has those of all the others to draw on. */
export function columnsFor(name: string, options: SheetOptions): Pick<SheetOptions, 'map' | 'columns'> {
  const own = savedFor(name, options);
  const lenders = own?.columns ? [own] : [{ columns: options.columns }, ...Object.values(options.tabs ?? {})];
  return {
    map: Object.assign({}, ...lenders.map(({ map }) => map)),
    columns: Object.assign({}, ...lenders.map(({ columns }) => columns)),
  };
}

function lookAt(tab: Tab, options: SheetOptions, today: string): Looked {
  const name = tab.name ?? '';
  const saved = withSavedChoices({ ...options, ...columnsFor(name, options) }, options);
  try {
    return { tab, name, survey: surveySheet({ tabs: [{ ...tab, hidden: false }] }, saved, today)[0] };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { tab, name, survey: error };
  }
}

function buildingOf({ name, survey }: Looked, options: SheetOptions) {
  if (isRefusal(survey) || hasAddresses(survey)) return '';
  return savedFor(name, options)?.address ?? addressNamedBy(name);
}

/** Why each tab is left out unless someone says otherwise. */
function reasonsToLeave(tabs: Looked[], options: SheetOptions, today: string) {
  const reasons = new Map<Looked, string>();
  const rest = () => tabs.filter((tab) => !reasons.has(tab));
  const leave = (reason: string, applies: (tab: Looked) => unknown) =>
    rest()
      .filter(applies)
      .forEach((tab) => reasons.set(tab, reason));
  // A doubt leaves a tab out only in favour of another.
  const prefer = (reason: string, applies: (tab: Looked) => boolean) => rest().every(applies) || leave(reason, applies);

  leave('it is hidden', ({ tab }) => tab.hidden);
  leave('it has no table of spaces', ({ survey }) => isRefusal(survey));
  // A tab that was read before and has lost its addresses must be refused, or its spaces would be withdrawn.
  const isPlaced = (tab: Looked) =>
    (!isRefusal(tab.survey) && hasAddresses(tab.survey)) ||
    buildingOf(tab, options) ||
    options.set.address ||
    savedFor(tab.name, options)?.columns;
  leave('it has no street addresses', (tab) => !isPlaced(tab));
  prefer('its name says that it is no list of current spaces', ({ name }) => isSetAside(name));
  prefer('it has no suites, floors, sizes or rents', (tab) => !hasField(tab, SPACE_FIELDS) && !placeNamedBy(tab.name));
  const earlier = earlierMonths(
    rest().map(({ name }) => name),
    today,
  );
  leave('a later month has a tab', ({ name }) => earlier.includes(name));
  return reasons;
}

/** What becomes of each tab that has something in it: what the operator chose, or else what its name and columns say. */
export function planTabs(table: Table, options: SheetOptions, today: string): PlannedTab[] {
  const tabs = table.tabs.filter(({ rows }) => rows.length > 0).map((tab) => lookAt(tab, options, today));
  const reasons = reasonsToLeave(tabs, options, today);
  return tabs.map((looked) => {
    const saved = savedFor(looked.name, options);
    const why = reasons.get(looked) ?? null;
    const usual = why ? 'left-out' : standingNamedBy(looked.name);
    const place = saved?.place ?? (hasField(looked, ['neighborhood']) ? '' : placeNamedBy(looked.name));
    return { ...looked, plan: { use: saved?.use ?? usual, usual, why, address: buildingOf(looked, options), place } };
  });
}

/** Each tab that holds a table, with its columns and its plan. Those to read come first. */
export function surveyWorkbook(table: Table, saved: SheetOptions, today: string): [SurveyedTab, ...SurveyedTab[]] {
  const planned = planTabs(table, saved, today);
  const [first, ...others] = planned
    .flatMap(({ survey, plan }) => (isRefusal(survey) ? [] : { ...survey, plan }))
    .sort((a, b) => Number(a.plan.use === 'left-out') - Number(b.plan.use === 'left-out'));
  if (first) return [first, ...others];
  throw planned.map(({ survey }) => survey).find(isRefusal) ?? new Refusal('The sheet is empty.');
}
