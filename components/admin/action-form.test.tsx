import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ActionForm } from './action-form';

jest.mock('next/navigation', () => ({ useRouter: () => ({}) }));
jest.mock('../../lib/browser/toasts');

const mayLeave = () => fireEvent(window, new Event('beforeunload', { cancelable: true }));

test('warns on leaving from the first keystroke until a save succeeds', async () => {
  const outcomes = [{ problem: 'Too short.' }, { done: 'Saved.' }];
  render(
    <ActionForm action={async () => outcomes.shift()} warnsOnLeave>
      <input name="title" />
      <button>Save</button>
    </ActionForm>,
  );
  const seen = [mayLeave()];
  for (const keys of ['a', '{Enter}', '{Enter}', 'b']) {
    await userEvent.type(screen.getByRole('textbox'), keys);
    seen.push(mayLeave());
  }
  expect(seen).toEqual([true, false, false, true, false]);
});
