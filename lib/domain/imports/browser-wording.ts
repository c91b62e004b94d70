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

/** The sheet reader's advice names flags of the command line. This names the controls of the columns step. */
export const inBrowserWords = (message: string) =>
  REWORDINGS.reduce((text, [pattern, reword]) => text.replace(pattern, reword), message);
