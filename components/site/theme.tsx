'use client';

import { Icon } from '#components/ui/icon';
import { writeStored } from '#lib/browser/storage';

function toggleTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  writeStored('localStorage', 'theme', dataset.theme);
}

export function ThemeToggle() {
  return (
    <button
      type="button"
      aria-label="Toggle light or dark theme"
      onClick={toggleTheme}
      className="icon-button text-lg noscript:hidden"
    >
      <Icon name="theme" />
    </button>
  );
}
