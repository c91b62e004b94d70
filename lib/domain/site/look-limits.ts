/** In characters. */
export const LIMITS = { name: 40, headline: 70, ending: 30, intro: 200, text: 50_000 };

export const LEAST_ICON_PIXELS = 96;
