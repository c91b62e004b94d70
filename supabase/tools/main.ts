// `npm run db:migration`: brings the migrations and the generated types up to what supabase/schemas says.
import fs from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { databaseTypes } from './database-types';
import { differences } from './differences';
import { planSteps, type Step } from './plan';
import { migrationNames, MIGRATIONS, scratchDatabases } from './scratch-database';
import { readSchemas, runInWorkingOrder } from './statements';

type Options = { check?: boolean; allowDataLoss?: boolean };

/** Revoking on a table also takes away the grants on its columns, which pg-delta sees only in a second round. */
const ROUNDS = 2;

const listed = (lines: string[]) => lines.map((line) => `  ${line.replace(/\s+/g, ' ')}\n`).join('');

/** The time in UTC, unless a migration already has a later one. */
function nextVersion() {
  const now = Number(new Date().toISOString().replace(/\D/g, '').slice(0, 14));
  return Math.max(now, parseInt(migrationNames().at(-1) ?? '0') + 1);
}

function refuseDataLoss(steps: Step[]) {
  const losses = steps.filter((step) => step.losesData).map((step) => step.text);
  if (losses.length === 0) return;
  throw new Error(
    `Nothing was written, since these steps can lose data:\n${listed(losses)}` +
      'To rename something or to keep its data, write that step as a migration by hand, then run this again.\n' +
      'If the loss is meant, add --allow-data-loss.',
  );
}

function refuseLeftovers(left: string[]) {
  if (left.length === 0) return;
  throw new Error(
    `Nothing was written, since no steps were found for:\n${listed(left)}` +
      'Write those steps as a migration by hand, then run this again.',
  );
}

function textOf(steps: Step[]) {
  const texts = steps.map(({ text, losesData }) => `${losesData ? '-- This can lose data.\n' : ''}${text};\n`);
  return texts.map((text, place) => (place > 0 && !/^(grant|revoke) /.test(text) ? '\n' : '') + text).join('');
}

async function run(name: string | undefined, { check, allowDataLoss }: Options) {
  if (name !== undefined && !/^[a-z\d]+([_-][a-z\d]+)*$/.test(name))
    throw new Error('Name the migration in lower-case words, such as listing_floor_load.');
  const schemas = await readSchemas();
  const { migrated, declared } = await scratchDatabases(schemas);
  const found = await differences(migrated, declared);

  if (found.length === 0) console.log('The schemas and the migrations build the same database.');
  else if (check || !name)
    throw new Error(`The schemas and the migrations differ:\n${listed(found)}Run \`npm run db:migration -- NAME\`.`);
  else {
    const steps: Step[] = [];
    let left = found;
    for (let round = 0; round < ROUNDS && left.length > 0; round++) {
      const planned = await planSteps(migrated, declared, schemas);
      if (!allowDataLoss) refuseDataLoss(planned);
      steps.push(...(await runInWorkingOrder(migrated, planned)));
      left = await differences(migrated, declared);
    }
    refuseLeftovers(left);
    const file = path.join(MIGRATIONS, `${nextVersion()}_${name.replaceAll('-', '_')}.sql`);
    fs.writeFileSync(file, textOf(steps));
    console.log(`Wrote ${file}. Read it, and add any steps that existing rows need.`);
  }

  for (const [file, text] of Object.entries(await databaseTypes(declared))) {
    if (!check) fs.writeFileSync(file, text);
    else if (fs.readFileSync(file, 'utf8') !== text)
      throw new Error(`${file} is out of date. Run \`npm run db:migration\`.`);
  }
}

await new Command('npm run db:migration --')
  .description('Writes the next migration from the changes in supabase/schemas, and generates the types.')
  .argument('[name]', 'what the migration does, such as listing_floor_load')
  .option('--check', 'write nothing, and fail if a migration or the types are missing')
  .option('--allow-data-loss', 'write steps that drop a table or a column, or change its type')
  .action(run)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exit(1);
  });
process.exit(0);
