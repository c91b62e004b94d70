import { withDefaults } from '#lib/domain/site/site-settings';
import { homeMetadata } from './metadata';

test('the home page is titled by the name that the site has now', () => {
  const home = (name, stored) => homeMetadata({ name, url: '', settings: withDefaults(stored) }, true);
  expect(home('NYC Creative Lofts', {}).title).toBe(
    'New York Office Space | NYC Creative Lofts & Commercial Real Estate',
  );
  for (const key of ['brand_name', 'second_brand_name']) {
    const metadata = home('Brick & Beam', { [key]: 'Brick & Beam' });
    expect(metadata.title).toMatch(/^Brick & Beam \|/);
    expect(JSON.stringify(metadata)).not.toMatch(/Creative Lofts|New York Office Space/);
  }
});
