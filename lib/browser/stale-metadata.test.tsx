import { act, render } from '@testing-library/react';
import { removeStaleMetadata } from './stale-metadata';

test('the first page’s tags go when the next page brings its own, and no sooner', async () => {
  document.head.innerHTML = '<meta name="viewport"><meta name="description" content="List"><link rel="canonical">';
  const tags = () => [...document.head.children].map((tag) => tag.getAttribute('content') ?? tag.getAttribute('name'));
  removeStaleMetadata();
  await act(async () => document.head.appendChild(document.createElement('script')).remove());
  expect(tags()).toHaveLength(3);
  await act(async () => render(<meta name="description" content="Article" />));
  expect(tags()).toEqual(['viewport', 'Article']);
});
