import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { startTransition, useState } from 'react';
import { DraftPictures } from '#components/photos/draft-pictures';
import { TextField } from '#components/ui/field';
import { setDraftOwner } from '#lib/browser/drafts/store';
import { FORM_KEY } from '#lib/domain/forms/outcome';
import { Form } from './form';

const mockFiles = new Map();
jest.mock('next/navigation', () => ({ useRouter: () => ({ push() {} }), unstable_rethrow() {} }));
jest.mock('../../lib/browser/toasts');
jest.mock('../../lib/browser/drafts/files', () => ({
  keepFiles: async (draft, files) => void mockFiles.set(draft, files),
  readFiles: async (draft) => mockFiles.get(draft) ?? new Map(),
}));
Element.prototype.scrollIntoView = () => {};
URL.createObjectURL = () => `blob:${Math.random()}`;
afterEach(() => {
  cleanup();
  jest.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
});

const RECORD = { id: 1, version: 1, title: 'Loft', tags: 'a' };

function Editor({ record = RECORD, action = async () => ({}), children = null, ...form }) {
  const [tags, setTags] = useState(record.tags);
  return (
    <Form noValidate action={action} fields={{ id: record.id, version: record.version }} {...form}>
      <TextField label="Title" name="title" defaultValue={record.title} />
      <TextField label="Tags" name="tags" value={tags} onChange={({ target }) => setTags(target.value)} />
      <TextField label="Note" name="note" data-sent-by="decision" />
      {children}
      <button>Save</button>
      <button name="decision">Decide</button>
    </Form>
  );
}

/** As a reload does. */
const open = (page) => (cleanup(), act(async () => render(page)));
const type = (label, keys) => userEvent.type(screen.getByLabelText(label), keys);
const press = (name) => act(async () => fireEvent.click(screen.getByRole('button', { name })));
const values = () => ['Title', 'Tags', 'Note'].map((label) => screen.getByLabelText(label).value);
const notice = () => document.querySelector('[data-draft]')?.textContent;
const stored = () => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);

test('a draft comes back on its own record alone, says so, and can be discarded', async () => {
  await open(<Editor />);
  await type('Title', 's');
  await type('Tags', ', b');
  expect(notice()).toBeUndefined();
  await open(<Editor record={{ ...RECORD, id: 2 }} />);
  expect([values(), notice()]).toEqual([['Loft', 'a', ''], undefined]);
  await open(<Editor />);
  expect(values()).toEqual(['Lofts', 'a, b', '']);
  expect(notice()).toContain('restored');
  await press('Discard it');
  expect([values(), notice(), localStorage.length]).toEqual([['Loft', 'a', ''], undefined, 0]);
});

test('a draft of a record that has changed keeps the other edit, and asks where both changed a field', async () => {
  await open(<Editor />);
  await type('Title', ' mine');
  await type('Note', 'Hi');
  const changed = <Editor record={{ ...RECORD, version: 2, title: 'Theirs', tags: 'z' }} />;
  await open(changed);
  await open(changed);
  expect(values()).toEqual(['Theirs', 'z', 'Hi']);
  expect(notice()).toContain('your own edit: Title.');
  await press('Show my edit');
  expect(values()).toEqual(['Loft mine', 'z', 'Hi']);
});

test('secrets never reach storage', async () => {
  const secrets = [{ name: 'current', type: 'password' }, { name: 'password' }, { name: 'ssn' }, { name: 'dob' }];
  await open(
    <Editor>
      {secrets.map((input) => (
        <TextField key={input.name} label={input.name} {...input} />
      ))}
    </Editor>,
  );
  for (const { name } of secrets) await type(name, 'hush');
  await type('Note', 'told');
  expect(stored()).toContain('told');
  expect(stored()).not.toContain('hush');
});

test('an admin’s drafts end at sign-out, even if a tab stays open, and when another admin signs in', async () => {
  history.replaceState(null, '', '/admin/articles');
  for (const next of [false, 'bo']) {
    setDraftOwner('ada');
    await open(<Editor />);
    await type('Note', 'mine');
    setDraftOwner('ada');
    expect(stored()).toContain('mine');
    if (next) cleanup();
    setDraftOwner(next);
    cleanup();
    expect(stored()).not.toContain('mine');
  }
});

test('a visitor’s draft is gone after a day', async () => {
  await open(<Editor />);
  await type('Note', 'old');
  cleanup();
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3_600_000);
  await open(<Editor />);
  expect([values()[2], localStorage.length]).toEqual(['', 0]);
});

test('without storage, a draft outlives its form and the browser asks before a reload', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  const mayReload = () => fireEvent(window, new Event('beforeunload', { cancelable: true }));
  await open(<Editor />);
  expect(mayReload()).toBe(true);
  await type('Note', 'Hi');
  await open(<Editor />);
  expect([values()[2], mayReload()]).toEqual(['Hi', false]);
  await press('Discard it');
});

test.each([
  ['stays', () => 'same'],
  ['is replaced', (record) => record.version],
])('what is typed during a save is kept when the form %s, as is a note for another button', async (_how, keyOf) => {
  let finish;
  function Page() {
    const [record, setRecord] = useState(RECORD);
    async function action(data) {
      await new Promise((resolve) => (finish = resolve));
      const saved = { ...record, version: record.version + 1, title: data.get('title'), tags: data.get('tags') };
      startTransition(() => setRecord(saved));
      return {};
    }
    return <Editor key={keyOf(record)} {...{ record, action }} />;
  }
  await open(<Page />);
  await type('Title', 's');
  await type('Note', 'Hi');
  await press('Save');
  await type('Tags', ', late{ArrowLeft}{Backspace}t');
  await act(async () => finish());
  expect([values(), notice()]).toEqual([['Lofts', 'a, late', 'Hi'], undefined]);
  expect(screen.getByLabelText('Tags')).toHaveFocus();
  expect(screen.getByLabelText('Tags').selectionStart).toBe(6);
  await press('Decide');
  await act(async () => finish());
  expect([values()[1], localStorage.length]).toEqual(['a, late', 0]);
});

test('the key outlives a reload, and ends with a success or with its draft', async () => {
  const keys = [];
  const sending = (outcome) => <Editor resets action={async (data) => (keys.push(data.get(FORM_KEY)), outcome())} />;
  const lost = sending(() => Promise.reject(new TypeError('Failed to fetch')));
  await open(lost);
  await type('Note', 'Hi');
  await press('Decide');
  await open(sending(() => ({})));
  await press('Decide');
  await type('Note', 'Hi');
  await press('Decide');
  await open(lost);
  await type('Note', 'Hi');
  await press('Decide');
  await open(lost);
  await press('Discard it');
  await press('Decide');
  await open(lost);
  await press('Decide');
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3, 4, 4]);
});

test('chosen pictures come back in order, and are asked for again if the browser has lost them', async () => {
  function Pictures() {
    const [pictures, onChange] = useState([]);
    const list = { name: 'works', noun: 'picture', limit: 3, maxBytes: 9, pictures, onChange };
    return <DraftPictures {...list} onAdd={onChange} details={({ file }) => <i>{file.name}</i>} />;
  }
  const page = (
    <Editor>
      <Pictures />
    </Editor>
  );
  const names = () => [...document.querySelectorAll('i')].map(({ textContent }) => textContent);
  await open(page);
  const files = ['a.png', 'b.png'].map((name) => new File(['x'], name, { type: 'image/png' }));
  await userEvent.upload(screen.getByLabelText(/Add pictures/), files);
  await press('Move picture 1 later');
  await open(page);
  await waitFor(() => expect(names()).toEqual(['b.png', 'a.png']));
  mockFiles.clear();
  await open(page);
  await waitFor(() => expect(notice()).toContain('choose them again'));
  expect(names()).toEqual([]);
});
