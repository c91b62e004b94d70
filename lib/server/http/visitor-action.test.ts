import { redirect } from 'next/navigation';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { visitorAction } from './visitor-action';

jest.mock('#lib/gateways/log');

const form = new FormData();
form.set('email', 'a@example.com');
for (const secret of ['password', 'passwordAgain', 'token_hash', '$ACTION_KEY']) form.set(secret, 'a-test-secret');
const failingWith = (error) => visitorAction(() => Promise.reject(error))({}, form);

test('without script, a refusal comes with what was typed, and with no secret', async () => {
  expect(await failingWith(new Refusal('No.', { field: 'email' }))).toEqual({
    problem: 'No.',
    field: 'email',
    typed: { email: 'a@example.com' },
  });
});

test('with script, nothing typed is sent back', async () => {
  expect(await visitorAction(() => Promise.reject(new Refusal('No.')))(form)).toEqual({ problem: 'No.' });
});

test('the cause of any other failure goes to the log alone', async () => {
  const error = new Error('Database request failed');
  expect((await failingWith(error)).problem).toBe('The site could not do that just now. Please try again.');
  expect(logProblem).toHaveBeenCalledWith('action-failed', error);
});

test('a redirect passes through', async () => {
  await expect(visitorAction(async () => redirect('/'))({}, form)).rejects.toThrow('NEXT_REDIRECT');
});

test.each([[[]], [[null, 'text']], [[form, null]]])(
  'a call with the arguments %j is refused in words',
  async (sent) => {
    expect(await visitorAction(async () => ({ done: 'Ran' }))(...sent)).toEqual({
      problem: 'The request must be a form.',
    });
  },
);
