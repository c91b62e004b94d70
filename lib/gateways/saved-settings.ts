// The settings that an admin may enter in place of the environment's, as this process last read them.

/** Each connection's settings. Where the environment has the first, none of the saved ones is used. */
export const CONNECTIONS = {
  address: ['SITE_URL'],
  mail: ['SMTP_URL', 'MAIL_FROM'],
  'stripe-key': ['STRIPE_SECRET_KEY'],
  'stripe-webhook': ['STRIPE_WEBHOOK_SECRET'],
} as const;

export type Connection = keyof typeof CONNECTIONS;
export type SavedSettings = Partial<Record<(typeof CONNECTIONS)[Connection][number], string>>;

// On globalThis, since the launcher and each route have their own copy of this module.
const holder = globalThis as { savedSettings?: SavedSettings };

/** Undefined until they have been read. */
export const savedSettings = () => holder.savedSettings;

export function setSavedSettings(saved: SavedSettings) {
  if (JSON.stringify(saved) !== JSON.stringify(holder.savedSettings)) holder.savedSettings = saved;
}

export const isInEnvironment = (name: keyof SavedSettings) => Boolean(process.env[name]);
