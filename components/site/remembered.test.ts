import { createElement as h } from 'react';
import { renderToString } from 'react-dom/server';
import { SiteContext, useSite } from '#lib/browser/site-context';
import { Remembered } from './remembered';

const Phone = jest.fn(({ label }) =>
  h('p', null, h('img', { src: '/icon.svg' }), `${label} ${useSite().contact_phone}`),
);
const page = (contact_phone, child) =>
  renderToString(h(SiteContext, { value: { contact_phone } }, h(Remembered, { as: 'footer' }, child)));

test('content is rendered once, and again for other props, another site or another component', () => {
  const first = page('555-0100', h(Phone, { label: '<Call>' }));
  expect(first).toBe('<footer><p><img src="/icon.svg"/>&lt;Call&gt; 555-0100</p></footer>');
  expect(page('555-0100', h(Phone, { label: '<Call>' }))).toBe(first);
  expect(Phone).toHaveBeenCalledTimes(1);

  expect(page('555-0100', h(Phone, { label: 'Text' }))).toContain('Text 555-0100');
  expect(page('555-0101', h(Phone, { label: 'Text' }))).toContain('Text 555-0101');
  const Label = ({ label }) => label;
  expect(page('555-0101', h(Label, { label: 'Text' }))).toBe('<footer>Text</footer>');
});
