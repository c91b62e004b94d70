import { Argument, Command } from 'commander';
import { SHEET_KINDS } from '#lib/domain/market/sheets/kinds';
import { withHints } from './hints';
import { prepareEnvironment } from './setup/environment';

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

/** Loads a command's module only when it runs, so that `check` does not wait for the launcher. */
function lazy<Module extends Record<keyof Module, (...args: never[]) => unknown>>(load: () => Promise<Module>) {
  return (name: keyof Module) =>
    async (...args: unknown[]) => {
      await (await load())[name](...(args as never[]));
    };
}
const launcher = lazy(() => import('./commands/start'));
const sheets = lazy(() => import('./commands/sheets'));
const admins = lazy(() => import('./commands/admin'));
const markets = lazy(() => import('./commands/market'));
const samples = lazy(() => import('./commands/sample'));

const program = new Command('nyc-lofts')
  .description('Run the site and load its listings.')
  .showSuggestionAfterError(false);

program
  .command('start')
  .description('start the database and serve the site')
  .option('--dev', 'reload on change')
  .action(launcher('start'));
program.command('build').description('build the site, if it is out of date').action(launcher('build'));

const withSheet = (command: Command) =>
  command
    .argument('<file-or-url>', 'a CSV, TSV or .xlsx file, or a Google Sheets link')
    .option('--map <field=Column>', 'read a field from this column (repeatable)', repeatable)
    .option('--set <field=value>', 'use this value where a field is empty (repeatable)', repeatable);
const sheetCommand = (name: string) =>
  withSheet(program.command(name)).option(
    '--status <word=meaning>',
    'what a status means: available, coming-soon, pending, leased or unlisted (repeatable)',
    repeatable,
  );

sheetCommand('check')
  .description('read a sheet and print what it says as JSON, without touching the database')
  .action(sheets('check'));
sheetCommand('import')
  .description('apply a sheet, whole or not at all')
  .option('--source <name>', "the source that this sheet replaces or starts (default: the file's name)")
  .option('--confirm', 'accept a large withdrawal')
  .option('--forget', 'drop the columns, defaults and status words that the source remembers')
  .action(sheets('importSheet'));
program
  .command('undo [source]')
  .description('put a source back as it was before its last import')
  .action(lazy(() => import('./commands/undo'))('undo'));

program
  .command('export')
  .description('print a table as CSV')
  .addArgument(new Argument('<table>').choices(['listings', 'inquiries']))
  .action(lazy(() => import('./commands/export'))('exportCsv'));
program
  .command('sync')
  .description('load city records from their publishers, or from downloaded files')
  .addArgument(
    new Argument('[dataset]', 'all of them by default').choices(['pluto', 'permits', 'dob-now', 'dob-issuance', 'acs']),
  )
  .option('--file <path>', 'read this download, and contact nobody (repeatable)', repeatable)
  .option('--full', 'read all permits and the ACS again, not only what is new')
  .action(lazy(() => import('./commands/sync'))('sync'));
program
  .command('outbox')
  .description('print the mail that has not been sent')
  .action(lazy(() => import('./commands/outbox'))('outbox'));
program
  .command('settings [key] [value]')
  .description("show or change the site's names, contacts, banners and switches")
  .action(lazy(() => import('./commands/site-settings'))('siteSettings'));
program
  .command('backup [file]')
  .description('save the database, accounts and files in one archive, on any backend')
  .action(lazy(() => import('./commands/backup'))('backup'));
program
  .command('restore <file>')
  .description('bring a backup onto this backend, and set the present data aside')
  .action(lazy(() => import('./commands/restore'))('restore'));
program.command('backup-run <id>', { hidden: true }).action(lazy(() => import('./commands/backup-run'))('backupRun'));

const keyring = lazy(() => import('./commands/keys'));
const keys = program.command('keys').description('manage the keys of identity numbers and documents');
keys.command('status', { isDefault: true }).description('say whether all can be read').action(keyring('status'));
keys
  .command('phrase')
  .description('print the recovery phrase, once')
  .option('--new', 'make another, for later backups')
  .option('--check', 'ask for the phrase, and say whether it is right')
  .action(keyring('phrase'));
keys.command('rotate').description('change the secret that opens them').action(keyring('rotate'));
keys.command('unlock').description('open them with the recovery phrase or an earlier secret').action(keyring('unlock'));
keys.command('reset').description('go on without keys that nothing opens').action(keyring('reset'));

const admin = program.command('admin').description('manage admin accounts');
admin.command('list', { isDefault: true }).description('list them').action(admins('list'));
admin.command('add <email>').description('add one, and print the password').action(admins('add'));
admin.command('password <email>').description('set a new password').action(admins('newPassword'));
admin.command('remove <email>').description('take the role away').action(admins('remove'));

const market = program.command('market').description('manage market snapshots and signed leases');
const marketCommand = (name: string) => market.command(name).addArgument(new Argument('<kind>').choices(SHEET_KINDS));
market.command('list', { isDefault: true }).description('list what has been imported').action(markets('list'));
marketCommand('template').description('print the headings of a sheet as CSV').action(markets('printTemplate'));
withSheet(marketCommand('check'))
  .description('read a sheet and print what it says as JSON, without touching the database')
  .action(markets('check'));
withSheet(marketCommand('import'))
  .description('apply a sheet, whole or not at all')
  .option('--source <name>', "the import that this sheet replaces (default: the file's name)")
  .option('--confirm', 'accept a large removal')
  .action(markets('importSheet'));
marketCommand('remove').argument('<name>').description('remove the rows of one import').action(markets('remove'));

const project = lazy(() => import('./commands/supabase'));
const supabase = program.command('supabase').description('prepare a hosted Supabase project');
supabase.command('check').description('fail unless its database has every migration').action(project('check'));
supabase.command('configure').description('close sign-ups, and set up the reset mail').action(project('configure'));

const sample = program.command('sample').description('manage the sample data');
sample.command('load').description('add it to a site with no real listings').action(samples('load'));
sample.command('clear').description('remove it').action(samples('clear'));

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit(0));

try {
  prepareEnvironment();
  await program.parseAsync();
} catch (error) {
  console.error(withHints(error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, ' '));
  process.exit(1);
}
