import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Checkbox } from '#components/ui/checkbox';
import { SelectField, TextField } from '#components/ui/field';
import { leadForm } from '#lib/browser/lead-form';
import { postJson } from '#lib/browser/post-json';
import { showToast } from '#lib/browser/toasts';
import { contactSchema } from '#lib/domain/inquiries/form';
import { Refusal } from '#lib/domain/refusal';
import { Form } from './form';
import { SubmitButton } from './submit-button';

const mockPush = jest.fn();
jest.mock('next/navigation', () => ({ useRouter: () => ({ push: mockPush }), unstable_rethrow() {} }));
jest.mock('../../lib/browser/toasts');
jest.mock('../../lib/browser/post-json');
Element.prototype.scrollIntoView = () => {};
beforeEach(() => jest.resetAllMocks());
afterEach(() => (cleanup(), localStorage.clear()));

const show = (props) =>
  render(
    <Form noValidate fields={{ version: 1 }} {...props}>
      <TextField label="Name" name="name" />
      <TextField label="Email" name="email" />
      <TextField label="Notes" name="notes" />
      <SelectField label="Role" name="role" options={['Owner', 'Broker']} />
      <Checkbox name="consent">Consent</Checkbox>
      <SubmitButton pending="Sending...">Send</SubmitButton>
    </Form>,
  );
const field = (label) => screen.getByLabelText(label);
const type = (label, keys) => userEvent.type(field(label), keys);
const send = () => act(async () => fireEvent.click(screen.getByRole('button', { name: /^Send/ })));

test.each([
  ['returned', async () => ({ problem: 'No such address.', field: 'email' })],
  ['thrown', () => Promise.reject(new Refusal('No such address.', { field: 'email' }))],
])('a refusal that is %s is shown once, at its field, until that field changes', async (_how, action) => {
  show({ action, resets: true });
  await type('Email', 'a@b');
  await type('Name', 'Ada');
  await send();
  expect(screen.getByRole('alert')).toHaveTextContent('No such address.');
  expect(field('Email')).toHaveFocus();
  expect(field('Email')).toHaveAccessibleDescription('No such address.');
  await type('Name', ' L');
  expect(field('Email')).toHaveAttribute('aria-invalid', 'true');
  await type('Email', '.org');
  expect(screen.queryByRole('alert')).toBeNull();
  expect([field('Name').value, field('Email').value]).toEqual(['Ada L', 'a@b.org']);
});

test.each([
  ['a dropped connection', () => Promise.reject(new TypeError('Failed to fetch')), 'could not be reached'],
  ['a conflict', async () => ({ problem: 'Changed.', field: 'version' }), 'Changed. Nothing was saved'],
  ['a refusal of a field that is not there', async () => ({ problem: 'Gone.', field: 'listingIds' }), 'Gone.'],
])('%s is said by the form, which keeps what was typed', async (_what, action, text) => {
  show({ action, resets: true });
  await type('Name', 'Ada');
  await send();
  expect(screen.getByRole('alert')).toHaveTextContent(text);
  expect(field('Name')).toHaveValue('Ada');
});

test.each([true, false])('sends once while it is busy (in the background: %s)', async (inBackground) => {
  let finish;
  const action = jest.fn(() => new Promise((resolve) => (finish = resolve)));
  show({ action, inBackground });
  await send();
  await send();
  expect(screen.getByRole('button')).toHaveTextContent('Sending...');
  await act(async () => finish({ done: 'Saved.', redirect: '/next' }));
  expect(action).toHaveBeenCalledTimes(1);
  expect(screen.getByRole('button')).toHaveAttribute('aria-disabled', 'false');
  expect([showToast.mock.calls, mockPush.mock.calls]).toEqual([[['success', 'Saved.']], [['/next']]]);
});

test('a form that works without script says its success in place', async () => {
  show({ action: async () => ({ done: 'Check your inbox.' }), worksWithoutScript: true, report: 'above' });
  await send();
  expect(screen.getByRole('status')).toHaveTextContent('Check your inbox.');
  expect(screen.getByRole('status')).toHaveFocus();
  expect(showToast).not.toHaveBeenCalled();
});

test('sends nothing when its question is answered with no', async () => {
  const action = jest.fn();
  jest.spyOn(window, 'confirm').mockReturnValue(false);
  show({ action, confirm: 'Delete it?' });
  await send();
  expect(window.confirm).toHaveBeenCalledWith('Delete it?');
  expect(action).not.toHaveBeenCalled();
});

test('a lead outlives its panel, and keeps its key until it is changed or received', async () => {
  const open = () => show(leadForm({ url: '/api/contact', schema: contactSchema, success: 'Sent', failure: 'Failed' }));
  const first = open();
  await send();
  expect(showToast).toHaveBeenLastCalledWith('error', 'Please enter your name');
  await type('Name', 'Ada');
  await type('Email', 'a@b.org');
  await type('Notes', 'Hi');
  await userEvent.selectOptions(field('Role'), 'Broker');
  await userEvent.click(field('Consent'));
  postJson.mockRejectedValue(new TypeError('Failed to fetch'));
  await send();
  expect(showToast).toHaveBeenLastCalledWith('error', 'Failed');
  first.unmount();

  const second = await act(async () => open());
  expect(field('Role')).toHaveValue('Broker');
  await send();
  await type('Notes', '!');
  postJson.mockResolvedValue({});
  await send();
  const keys = postJson.mock.calls.map(([, , { headers }]) => headers['idempotency-key']);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);
  expect(postJson.mock.lastCall[1]).toMatchObject({ name: 'Ada', notes: 'Hi!', consent: true });
  expect(field('Name')).toHaveValue('');
  second.unmount();
  await act(async () => open());
  expect(field('Name')).toHaveValue('');
});

test('the second half of a double click follows no link that has moved under it, and a new click does', async () => {
  const onFollow = jest.fn((event) => event.preventDefault());
  show({ action: async () => ({ done: 'Sent.' }) });
  render(
    <a href="#privacy" onClick={onFollow}>
      Privacy
    </a>,
  );
  await send();
  fireEvent.click(screen.getByRole('link'), { detail: 2 });
  expect(onFollow).not.toHaveBeenCalled();
  fireEvent.click(screen.getByRole('link'), { detail: 1 });
  expect(onFollow).toHaveBeenCalledTimes(1);
});
