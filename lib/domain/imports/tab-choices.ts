import { z } from 'zod';
import { groupBy } from '#lib/domain/group-by';
import { statusKey } from '#lib/domain/listings/cells/status';
import { parseInput } from '#lib/domain/parse-input';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import { choiceKey } from '#lib/domain/sheets/columns';
import type { SheetOptions, TabChoice } from '#lib/domain/sheets/shapes';
import { TAB_USES } from '#lib/domain/sheets/tab-uses';
import { oneLine } from '#lib/domain/typed-text';
import { columnInput, readChoices } from './choices';
import type { StatusWords, SurveyedTab } from './shapes';

type Form = Record<string, unknown>;
/** Tabs whose columns are alike, and are chosen once: those of `merged`. `prefix` starts the names of their inputs. */
export type TabGroup = { merged: SurveyedTab; tabs: SurveyedTab[]; prefix: string };

export const tabInput = (index: number, choice: 'use' | 'address' | 'place') => `tab-${index}-${choice}`;

const mergeWords = (words: StatusWords) =>
  [...groupBy(words, ({ text }) => statusKey(text)).values()].map((same) => ({ ...same[0], rowCount: rowsIn(same) }));

export const rowsIn = (parts: { rowCount: number }[]) => parts.reduce((sum, { rowCount }) => sum + rowCount, 0);

export function groupTabs(survey: SurveyedTab[]): TabGroup[] {
  const layoutOf = ({ columns, questions, hasAddressTitles }: SurveyedTab) =>
    JSON.stringify([columns.map(({ heading, field }) => [choiceKey(heading), field]), questions, hasAddressTitles]);
  return [...groupBy(survey, layoutOf).values()].map((tabs, index) => ({
    tabs,
    prefix: index === 0 ? '' : `group-${index}-`,
    merged: {
      ...tabs[0],
      rowCount: rowsIn(tabs),
      titleWords: mergeWords(tabs.flatMap(({ titleWords }) => titleWords)),
      columns: tabs[0].columns.map((column, at) => ({
        ...column,
        words: mergeWords(tabs.flatMap(({ columns }) => columns[at]?.words ?? [])),
      })),
    },
  }));
}

/** The columns step as it would be sent if every suggestion were accepted. */
export const suggestedForm = (survey: SurveyedTab[]): Form => ({
  name: 'Suggested',
  ...Object.fromEntries(
    groupTabs(survey).flatMap(({ merged, prefix }) =>
      merged.columns.map(({ field }, index) => [prefix + columnInput(index), field]),
    ),
  ),
});

const typed = z.string().check(oneLine).max(TEXT_LIMITS.address, 'This is too long.');

function readTabChoice(form: Form, { plan }: SurveyedTab, index: number) {
  const read = <Value>(choice: 'use' | 'address' | 'place', schema: z.ZodType<Value>) => {
    const name = tabInput(index, choice);
    return parseInput(z.object({ [name]: schema.optional() }), form)[name];
  };
  return {
    use: read('use', keysOf(TAB_USES)) ?? plan.use,
    address: read('address', typed) ?? plan.address,
    place: read('place', typed) ?? plan.place,
  };
}

/** Reads a group's inputs as those of a sheet by itself. */
function readGroup(form: Form, { merged, prefix }: TabGroup, hasBuildings: boolean, earlier?: SheetOptions) {
  const own = Object.entries(form).flatMap(([name, value]): [string, unknown][] => {
    if (name.startsWith(prefix)) return [[name.slice(prefix.length), value]];
    return /^(name|syncMinutes|default-.*)$/.test(name) ? [[name, value]] : [];
  });
  // A tab's own address serves as a title over its rows.
  const tab = { ...merged, hasAddressTitles: merged.hasAddressTitles || hasBuildings };
  try {
    return readChoices(Object.fromEntries(own), tab, earlier);
  } catch (error) {
    if (!isRefusal(error) || /^(name|syncMinutes|default-)/.test(error.field ?? '') || !merged.name) throw error;
    throw new Refusal(`Tab ‘${merged.name}’: ${error.message}`, { field: error.field && prefix + error.field });
  }
}

/** A word has one meaning in a source, so any group's change to it counts. */
function mergeMeanings(answers: SheetOptions[], earlier: SheetOptions['statuses'] = {}) {
  const entries = answers.flatMap(({ statuses = {} }) => Object.entries(statuses));
  const kept = entries.filter(([word]) => answers.every(({ statuses = {} }) => word in statuses));
  return Object.fromEntries([...kept, ...entries.filter(([word, meaning]) => earlier[word] !== meaning)]);
}

/** What the operator chose in the columns step, for every tab. `earlier` are the run's options until now. */
export function readTabChoices(form: Form, survey: SurveyedTab[], earlier?: SheetOptions) {
  const chosen = survey.map((tab, index) => ({ tab, ...readTabChoice(form, tab, index) }));
  // A sheet by itself is what the operator came to import.
  if (chosen.length === 1 && chosen[0]?.use === 'left-out') chosen[0].use = 'read';
  const groups = groupTabs(survey).flatMap((group) => {
    const read = chosen.filter(({ tab, use }) => group.tabs.includes(tab) && use !== 'left-out');
    const unplaced = read.find(({ address }) => !address)?.tab;
    const named = {
      ...group,
      merged: { ...group.merged, name: survey.length > 1 ? (unplaced ?? group.merged).name : null },
    };
    return read.length > 0 ? { read, choices: readGroup(form, named, !unplaced, earlier) } : [];
  });
  if (!groups[0]) throw new Refusal('Choose at least one tab to read.');

  const tabs = chosen.flatMap((choice): [string, TabChoice][] => {
    const { tab, use, address, place } = choice;
    const { map, columns } = groups.find(({ read }) => read.includes(choice))?.choices.options ?? {};
    // Only a departure is kept, since this month's tab is next month's earlier one.
    const departure = use === tab.plan.usual ? undefined : use;
    return tab.name === null
      ? []
      : [[tab.name, { use: departure, address: address || undefined, place, map, columns }]];
  });
  const { options, ...source } = groups[0].choices;
  const whole: SheetOptions = {
    map: tabs.length > 0 ? {} : options.map,
    columns: options.columns,
    set: options.set,
    statuses: mergeMeanings(
      groups.map(({ choices }) => choices.options),
      earlier?.statuses,
    ),
    tabs: Object.fromEntries(tabs),
  };
  return { ...source, options: whole };
}
