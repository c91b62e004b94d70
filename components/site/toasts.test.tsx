import { act, render } from '@testing-library/react';
import { toast } from 'sonner';
import { showToast } from '#lib/browser/toasts';
import Toasts from './toasts';

const showing = () => toast.getToasts().map(({ title }) => title);

test('a success takes away the errors before it, and not one that comes after', () => {
  showToast('error', 'Before the library loaded');
  showToast('success', 'Saved');
  render(<Toasts />);
  act(() => showToast('error', 'Please enter your name'));
  expect(showing()).toEqual(['Saved', 'Please enter your name']);
  act(() => showToast('success', 'Sent'));
  act(() => showToast('error', 'Your list is full'));
  expect(showing()).toEqual(['Saved', 'Sent', 'Your list is full']);
});
