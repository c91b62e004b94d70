import { redirect } from 'next/navigation';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { visitorAction } from './visitor-action';

jest.mock('#lib/gateways/log');

const form = new FormData();
form.set('email', 'a@example.com');
form.set('password', 'a-test-password');
const failingWith = (error) => visitorAction(() => Promise.reject(error))({}, form);

test('a refusal is shown with the address that was typed, and without the password', async () => {
  expect(await failingWith(new Refusal('No.'))).toEqual({ problem: 'No.', email: 'a@example.com' });
});

test('the cause of any other failure goes to the log alone', async () => {
  const error = new Error('Database request failed');
  expect((await failingWith(error)).problem).toBe('The site could not do that just now. Please try again.');
  expect(logProblem).toHaveBeenCalledWith('action-failed', error);
});

test('a redirect passes through', async () => {
  await expect(visitorAction(async () => redirect('/'))({}, form)).rejects.toThrow('NEXT_REDIRECT');
});

test.each([[[]], [[null, 'text']], [[form]]])('a call with the arguments %j is refused in words', async (sent) => {
  expect(await visitorAction(async () => ({ done: 'Ran' }))(...sent)).toEqual({
    problem: 'The request must be a form.',
  });
});
