import fs from 'node:fs';
import path from 'node:path';
import { lockOwner } from '#cli/setup/lock';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { removeFolder, scratchFolder } from '../../e2e/support/data-folder';
import { importCsv } from '../../supabase/tests/backend';
import { joinBackend } from './join';
import { runSql } from './run-sql';

const [before, disk, after] = [scratchFolder(), scratchFolder(), scratchFolder()];
afterAll(() => [before, disk, after].forEach(removeFolder));

/** Writes a folder as the worst power cut would leave it: with only what was flushed. */
function rebuild(inode, folder) {
  fs.mkdirSync(folder, { recursive: true });
  const read = (name) => (fs.existsSync(path.join(disk, name)) ? fs.readFileSync(path.join(disk, name)) : '');
  for (const entry of JSON.parse(String(read(`${inode}.json`)) || '[]')) {
    if (entry.isFolder) rebuild(entry.inode, path.join(folder, entry.name));
    else fs.writeFileSync(path.join(folder, entry.name), read(String(entry.inode)));
  }
}

(process.platform === 'linux' ? test : test.skip)(
  'rows, files and keys that were acknowledged outlast a power cut',
  async () => {
    const recorder = path.resolve('cli/backend/fixtures/flushed-disk.mjs');
    Object.assign(process.env, { FLUSHED_DISK: disk, NODE_OPTIONS: `--import "${recorder}"` });
    const first = await joinBackend(process.cwd(), path.join(before, 'data'));
    Object.assign(process.env, first.env, { NODE_OPTIONS: '' });
    await importCsv('Address,Area,Rent,Size\n20 Jay St,DUMBO,4500,1000');
    await photoBucket.put('a.webp', Buffer.from('a picture'), 'image/webp');
    process.kill(lockOwner(path.join(before, 'data/backend.lock')).pid, 'SIGKILL');
    await first.closed;

    rebuild(fs.statSync(path.join(before, 'data')).ino, after);
    const second = await joinBackend(process.cwd(), after);
    try {
      Object.assign(process.env, second.env);
      expect(second.env.APP_SECRET).toBe(first.env.APP_SECRET);
      expect(await runSql(second.env, 'select address from listings')).toEqual([{ address: '20 Jay St' }]);
      expect(await (await photoBucket.get('a.webp')).text()).toBe('a picture');
    } finally {
      await second.leave();
    }
  },
);
