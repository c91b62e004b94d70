import nodemailer from 'nodemailer';
import { LETTERHEAD_ID, type Mail } from '#lib/domain/mail/mail';
import { isLoopback, settings } from './settings';

const TIMEOUT_MS = 10_000;
/** While an admin waits. */
const BRIEF_TIMEOUT_MS = 6_000;

export function canSendMail() {
  const { SMTP_URL, OFFLINE } = settings();
  return SMTP_URL !== undefined && (!OFFLINE || isLoopback(SMTP_URL));
}

export function smtpServer(smtpUrl: string) {
  const url = new URL(smtpUrl);
  const secure = url.protocol === 'smtps:' || url.port === '465';
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
  };
}

function transportFor(smtpUrl: string, timeoutMs = TIMEOUT_MS) {
  const server = smtpServer(smtpUrl);
  // A relay on this machine has no certificate that could be checked.
  const isLocal = isLoopback(smtpUrl);
  return nodemailer.createTransport({
    ...server,
    requireTLS: !server.secure && !isLocal,
    ignoreTLS: isLocal,
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs * 2,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

/** A server's refusal may repeat what it was sent, and is shown to admins. */
const withoutPassword = (smtpUrl: string) => (error: Error) => {
  const { auth } = smtpServer(smtpUrl);
  if (!auth?.pass) throw error;
  const encoded = [`\0${auth.user}\0${auth.pass}`, auth.pass].map((text) => Buffer.from(text).toString('base64'));
  for (const secret of [...encoded, auth.pass]) error.message = error.message.replaceAll(secret, '[password]');
  throw error;
};

const FINAL_CODES = [550, 551, 553];
// Servers also wait for the recipient before they refuse the sender or the relaying, which the operator can mend.
const ABOUT_THE_SENDER = /\b5\.(7\.\d|1\.[78]\b)|\b(relay(ing)?|sender|authenticat\w+)\b/i;

/** Whether `sendMail` failed with the server's final no to the recipient. */
export function isRefusedAddress(error: unknown) {
  const {
    command,
    responseCode = 0,
    response = '',
  } = error as { command?: string; responseCode?: number; response?: string };
  return (
    command === 'RCPT TO' &&
    FINAL_CODES.includes(responseCode) &&
    !ABOUT_THE_SENDER.test(response.replace(/\S+@\S+/g, ''))
  );
}

/** Connects and signs in, and sends nothing. */
export function verifyMailServer(smtpUrl = settings().SMTP_URL ?? '', timeoutMs?: number) {
  return transportFor(smtpUrl, timeoutMs).verify().catch(withoutPassword(smtpUrl));
}

/** Why a server cannot be used, or null. It quotes nothing that the other end said, which may be no mail server. */
export async function mailServerProblem(smtpUrl: string) {
  const { host, port } = smtpServer(smtpUrl);
  return verifyMailServer(smtpUrl, BRIEF_TIMEOUT_MS).then(
    () => null,
    ({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'EAUTH') return `${host} does not accept the user name and password.`;
      if (code === 'EDNS') return `No server named ${host} was found.`;
      if (code === 'ETLS' || /certificate|SSL/.test(message))
        return `${host} gives no secure connection on port ${port}.`;
      return `No mail server answered at ${host} on port ${port}.`;
    },
  );
}

/** `id` becomes the Message-ID, so that a mail repeated after a crash shows once. */
export async function sendMail({ unsubscribeUrl, letterheadPng, ...mail }: Mail, id: string) {
  const { SMTP_URL, MAIL_FROM, SITE_URL } = settings();
  if (!SMTP_URL) throw new Error('No mail server is connected.');
  // With one recipient, a refusal rejects the promise.
  await transportFor(SMTP_URL)
    .sendMail({
      ...mail,
      from: { name: mail.from.name, address: MAIL_FROM ?? mail.from.address },
      attachments: letterheadPng && [{ cid: LETTERHEAD_ID, filename: 'logo.png', content: letterheadPng }],
      headers: unsubscribeUrl
        ? {
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }
        : undefined,
      messageId: `<${id}@${new URL(SITE_URL).hostname}>`,
    })
    .catch(withoutPassword(SMTP_URL));
}
