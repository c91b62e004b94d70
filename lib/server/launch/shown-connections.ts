import { smtpServer } from '#lib/gateways/mail';
import { isInEnvironment, type Connection } from '#lib/gateways/saved-settings';
import { isStripeLive, settings } from '#lib/gateways/settings';
import { loadConnections, type Source } from '#lib/server/keys/connections';

/** `shown` describes the one in use, and holds no part of a key. */
export type ShownConnection = Source & { name: Connection; shown?: string };
export type ShownConnections = Record<Connection, ShownConnection>;

export async function showConnections() {
  const sources = await loadConnections();
  const { SITE_URL, SMTP_URL, MAIL_FROM, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET } = settings();
  const show = (name: Connection, shown?: string) => ({ ...sources[name], name, shown });
  const connections: ShownConnections = {
    address: show('address', SITE_URL),
    mail: show('mail', SMTP_URL && smtpServer(SMTP_URL).host + (MAIL_FROM ? `, as ${MAIL_FROM}` : '')),
    'stripe-key': show('stripe-key', STRIPE_SECRET_KEY && (isStripeLive() ? 'live mode' : 'test mode')),
    'stripe-webhook': show('stripe-webhook', STRIPE_WEBHOOK_SECRET && 'set'),
  };
  return { connections, isSenderFixed: isInEnvironment('MAIL_FROM') };
}
