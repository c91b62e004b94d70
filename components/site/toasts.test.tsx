import { act, render, screen, waitFor } from '@testing-library/react';
import { showToast } from '#lib/browser/toasts';
import Toasts from './toasts';

test('a success takes away the errors before it, and not one that comes after', async () => {
  showToast('error', 'Before the library loaded');
  showToast('success', 'Saved');
  render(<Toasts />);
  await screen.findByText('Saved');
  expect(screen.queryByText('Before the library loaded')).toBeNull();

  act(() => showToast('error', 'Please enter your name'));
  await screen.findByText('Please enter your name');
  act(() => showToast('success', 'Sent'));
  act(() => showToast('error', 'Your list is full'));
  await waitFor(() => expect(screen.queryByText('Please enter your name')).toBeNull(), { timeout: 3000 });
  expect(screen.queryByText('Your list is full')).not.toBeNull();
});
