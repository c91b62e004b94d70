import { sampleSignIn } from '#cli/sample/landlord';
import { loadSample } from '#cli/sample/load-sample';
import { settings } from '#lib/gateways/settings';
import { clearSample } from '#lib/server/site/clear-sample';
import { withDatabase } from './with-database';

export async function load() {
  await withDatabase(async () => {
    const { added, changed, unchanged } = await loadSample(new Date());
    console.log(`The sample catalogue has ${added + changed + unchanged} spaces.`);
    process.stdout.write(await sampleSignIn(settings().SITE_URL));
  });
}

export async function clear() {
  console.log((await withDatabase(clearSample)) ? 'The sample data was cleared.' : 'There was no sample data.');
}
