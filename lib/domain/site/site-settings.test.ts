import { withDefaults, withoutExampleLinks } from './site-settings';

test('the three switches start on, and sharing images off', () => {
  expect(withDefaults({})).toMatchObject({
    chatbot_enabled: true,
    notepad_enabled: true,
    buildings_page_enabled: true,
    sharing_images_enabled: false,
  });
});

test('a stored value that is not valid gives way to its default', () => {
  const stored = {
    chatbot_enabled: false,
    leasing_email: 'nonsense',
    promo_banner: { title: 'a', text: 'b', label: 'c', url: 'javascript:alert(1)' },
  };
  expect(withDefaults(stored)).toEqual({ ...withDefaults({}), chatbot_enabled: false });
});

test('a public site hides the social links that are still examples', () => {
  const tiktok_url = 'https://www.tiktok.com/@lofts';
  expect(withoutExampleLinks(withDefaults({ tiktok_url }))).toMatchObject({
    instagram_url: '',
    youtube_url: '',
    tiktok_url,
  });
});
