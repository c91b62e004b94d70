import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { editConflict } from '#lib/domain/admin/outcome';
import { FORM_KEY } from '#lib/domain/forms/outcome';
import { testBackend } from '../../../supabase/tests/backend';
import { forgetSentForms, once } from './once';

const backend = testBackend();
let runs;
let key;
beforeEach(() => ([runs, key] = [0, randomUUID()]));

const save = async () => (await setTimeout(50), { done: `Run ${++runs}` });
function send(fields = {}, run = save, sender = 'ada') {
  const form = new FormData();
  for (const [name, value] of Object.entries({ [FORM_KEY]: key, title: 'Loft', ...fields })) form.set(name, value);
  return once(sender, form, run).then(({ done, problem }) => done ?? problem);
}

test('tries that arrive together or later, whatever their version, get the first outcome', async () => {
  expect(await Promise.all([send(), send(), send(), send()])).toEqual(Array(4).fill('Run 1'));
  expect(await send({ version: '2' })).toBe('Run 1');
});

test('a change, a change back, a new key, another sender and a form with no key are each run', async () => {
  await send();
  await send({ title: 'Lofts' });
  await send();
  await send({ [FORM_KEY]: randomUUID() });
  await send({}, save, 'bo');
  await send({ [FORM_KEY]: '' });
  await send({ [FORM_KEY]: '' });
  expect(runs).toBe(7);
});

test('a problem or a failure can be tried again', async () => {
  await send({}, async () => ({ problem: 'Not yet.' }));
  await expect(send({}, () => Promise.reject(new Error('Down')))).rejects.toThrow('Down');
  expect(await send()).toBe('Run 1');
});

describe('an edit that is changed after a lost reply', () => {
  let version;
  beforeEach(() => (version = 1));
  function edit(title, tellsVersion = true) {
    const form = new FormData();
    for (const [name, value] of Object.entries({ [FORM_KEY]: key, title, version: '1' })) form.set(name, value);
    return once('ada', form, async () => {
      if (!title) return { problem: 'No title.' };
      if (Number(form.get('version')) !== version) throw editConflict();
      version++;
      return { done: title, ...(tellsVersion && { savedVersion: version }) };
    });
  }

  test('is saved over its own earlier try, even after a problem, but not over a colleague’s', async () => {
    await edit('Loft');
    await edit('');
    expect(await edit('Lofts')).toMatchObject({ done: 'Lofts' });
    version++;
    await expect(edit('Two lofts')).rejects.toThrow('Someone else');
  });

  test('blames nobody else where the version that it made is unknown', async () => {
    await edit('Loft', false);
    for (const title of ['Lofts', 'Two lofts']) await expect(edit(title)).rejects.toThrow('Your earlier try was saved');
  });
});

test('a try whose process died is taken over', async () => {
  await send();
  await backend.sql(`update sent_forms set outcome = null, sent_at = now() - interval '4 minutes'`);
  expect(await send()).toBe('Run 2');
});

test('neither the key nor what was typed is stored, and old rows go', async () => {
  await send();
  await forgetSentForms(new Date());
  expect(JSON.stringify(await backend.sql('select * from sent_forms'))).not.toMatch(new RegExp(`${key}|Loft`));
  expect(await send()).toBe('Run 1');
  await forgetSentForms(new Date(Date.now() + 31 * 86_400_000));
  expect(await backend.sql('select from sent_forms')).toEqual([]);
});
