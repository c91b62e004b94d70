import { fieldName } from './field-labels';

const REWORDINGS: [RegExp, (match: string, ...parts: string[]) => string][] = [
  [/give a default with --set neighborhood=NAME/, () => 'set a default neighborhood or borough'],
  [/If it gives (\w+), add --map .*/, (_, field) => `If it holds ‘${fieldName(field)}’, choose that for it`],
  [/Choose one with --map .*/, () => 'Choose one of them among the columns.'],
  [/Say what it means with --status .*/, () => 'Say what it means where the columns are chosen'],
  [/Rename one, or add --map \w+=COLUMN/, () => 'Choose the column that holds it'],
  [/ to map to (\w+)\./, (_, field) => ` any more, which was read as ‘${fieldName(field)}’.`],
  [/^--set (\w+):/, (_, field) => `The default for ‘${fieldName(field)}’:`],
  [/Import each by adding its name to the file's.*/, () => 'Choose one of them.'],
];

const WITHOUT_CONTROLS: typeof REWORDINGS = [
  [/If it gives (\w+), add --map .*/, (_, field) => `If it holds ‘${fieldName(field)}’, give it that heading`],
  [/,? or (give a default with |add )?--(set|map) \w+=("[^"]*"|\w+)/, () => ''],
  [/ (The command `check` lists each\.|Choose one with --map .*|Say what it means with --status .*)/, () => ''],
  [/Import each by adding its name to the file's.*/, () => 'Save the one that you want as a file of its own.'],
  [/^--set (\w+):/, (_, field) => `The default for ‘${fieldName(field)}’:`],
];

const reworded = (rewordings: typeof REWORDINGS, message: string) =>
  rewordings.reduce((text, [pattern, reword]) => text.replace(pattern, reword), message);

/** The sheet reader's advice names flags of the command line. This says only what to mend in the sheet. */
export const inSheetWords = (message: string) => reworded(WITHOUT_CONTROLS, message);

/** The same, where there is a columns step, whose controls it names. */
export const inBrowserWords = (message: string) => inSheetWords(reworded(REWORDINGS, message));
