/** The colours of app/tokens.css that an accent is read on, or that go with it. */
export const THEMES = {
  light: {
    paper: '#f7f3ec',
    surface: '#fffdf9',
    sunken: '#eee8dd',
    ink: '#1a1714',
    muted: '#615950',
    'on-accent': '#ffffff',
  },
  dark: {
    paper: '#161412',
    surface: '#1f1c19',
    sunken: '#2a2622',
    ink: '#f3eee6',
    muted: '#b0a79b',
    'on-accent': '#1a1714',
  },
};
export type Theme = keyof typeof THEMES;

export const BRICK = { light: '#a8391f', dark: '#f08a68' };

/** WCAG 2.2 AA, for text of any size. */
const LEAST_CONTRAST = 4.5;

const channelsOf = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const colourOf = (channels: number[]) =>
  `#${channels.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
const linear = (part: number) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);

export const luminance = (red = 0, green = 0, blue = 0) =>
  0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);

function contrast(...colours: [string, string]) {
  const lights = colours.map((colour) => luminance(...channelsOf(colour)) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

/** Both keep the hue, and end at black or white on step 255. */
const MOVES = {
  light: (part: number, step: number) => part * (1 - step / 255),
  dark: (part: number, step: number) => Math.min(255, part + step),
};

function shadeFor(theme: Theme, accent: string) {
  const { paper, surface, sunken, 'on-accent': label } = THEMES[theme];
  for (let step = 0; ; step++) {
    const shade = colourOf(channelsOf(accent).map((part) => MOVES[theme](part, step)));
    if ([paper, surface, sunken, label].every((other) => contrast(shade, other) >= LEAST_CONTRAST)) return shade;
  }
}

/** In each theme, the accent itself if it can be read there, and else its nearest shade that can. */
export const shadesOf = (accent?: string): Record<Theme, string> =>
  accent ? { light: shadeFor('light', accent), dark: shadeFor('dark', accent) } : BRICK;

export function accentTokens(accent: string) {
  const { light, dark } = shadesOf(accent);
  return { '--accent-light': light, '--accent-dark': dark };
}

/** '#1F5A8C', '1f5a8c' or '#05a' as six small digits. Null for anything else. */
export function readColour(typed: string) {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1]?.toLowerCase();
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : null;
}
