// No message here quotes what was typed, which may be a key.
import { z } from 'zod';
import { isPlaceholderAddress } from '#lib/domain/mail/placeholder';

const HOST = 'Enter the server’s name alone, such as smtp.example.com.';
const PORT = 'Enter a port from 1 to 65535. Most servers use 587.';
const SENDER = 'Enter an address like name@example.com, or leave it empty.';
const ADDRESS = 'Enter an address such as https://www.example.com, with nothing after the name.';
const KEY = 'A secret key starts with sk_ or rk_. The publishable key, pk_, will not do.';
const SIGNING = 'A signing secret starts with whsec_.';

const credential = z.string().max(500, 'This can have at most 500 characters.').default('');

export const mailServerSchema = z
  .object({
    host: z
      .string(HOST)
      .trim()
      .toLowerCase()
      .max(253, HOST)
      .pipe(z.hostname(HOST))
      .refine((host) => URL.canParse(`http://${host}`), HOST),
    port: z.coerce.number(PORT).int(PORT).min(1, PORT).max(65535, PORT),
    user: credential.transform((user) => user.trim()),
    serverPassword: credential,
    sender: z
      .string()
      .trim()
      .default('')
      .refine((sender) => !sender || z.email().safeParse(sender).success, SENDER)
      .refine((sender) => !isPlaceholderAddress(sender), 'That address is only an example.'),
  })
  .refine(({ user, serverPassword }) => user || !serverPassword, { path: ['user'], error: 'Enter the user name too.' })
  .refine(({ user, serverPassword }) => serverPassword || !user, {
    path: ['serverPassword'],
    error: 'Enter the password too.',
  })
  .transform(({ host, port, user, serverPassword, sender }) => ({
    host,
    url: `smtp://${user && `${encodeURIComponent(user)}:${encodeURIComponent(serverPassword)}@`}${host}:${port}`,
    sender: sender || undefined,
  }));

export const addressSchema = z.object({
  address: z
    .string(ADDRESS)
    .trim()
    .max(300, ADDRESS)
    .transform((typed) => (typed.includes('://') ? typed : `https://${typed}`))
    .refine((url) => URL.canParse(url) && new URL(url).href === `${new URL(url).origin}/`, {
      error: ADDRESS,
      abort: true,
    })
    .refine((url) => new URL(url).protocol === 'https:', 'The address must start with https://.')
    .transform((url) => new URL(url).origin),
});

export const stripeKeySchema = z.object({
  secret: z
    .string(KEY)
    .trim()
    .regex(/^[sr]k_(test|live)_\w{1,250}$/, KEY),
});

export const signingSecretSchema = z.object({
  secret: z
    .string(SIGNING)
    .trim()
    .regex(/^whsec_[\w+/=]{1,250}$/, SIGNING),
});
