import { fireEvent, render, screen } from '@testing-library/react';
import { AccountForm } from './admin/account-form';
import { TeamForm } from './transit/team-form';

const dropped = () => Promise.reject(new TypeError('Failed to fetch'));

test.each([
  ['the sign-in form', <AccountForm key="a" action={dropped} button="Sign in" asksEmail />, 'a@example.com'],
  ['the team form', <TeamForm key="t" action={dropped} saved="" back={null} />, 'Park Slope'],
])('%s keeps what was typed through a dropped connection', async (_name, form, typed) => {
  render(form);
  fireEvent.change(screen.getByRole('textbox'), { target: { value: typed } });
  fireEvent.click(screen.getByRole('button'));
  expect((await screen.findByRole('alert')).textContent).toContain('could not be reached');
  expect(screen.getByRole('textbox').value).toBe(typed);
});
