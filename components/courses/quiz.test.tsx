import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Quiz } from './quiz';

jest.mock('next/navigation', () => ({ useRouter: () => ({}), unstable_rethrow() {} }));

test('a second click or key press leaves the checked answers, and Try again empties them', async () => {
  render(<Quiz courseId="a" quiz={[{ question: 'Q', choices: ['Yes', 'No'], answer: 0, explanation: 'So.' }]} />);
  await userEvent.click(screen.getByLabelText('Yes'));
  await userEvent.dblClick(screen.getByRole('button', { name: 'Check my answers' }));
  expect(screen.getByLabelText('Yes')).toBeChecked();
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(screen.getByLabelText('Yes')).not.toBeChecked();

  await userEvent.type(screen.getByLabelText('No'), '{Enter}');
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('status')).toHaveTextContent('You got 0 of 1 right');
  expect(screen.getByLabelText('No')).toBeChecked();
});
