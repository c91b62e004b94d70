import { z } from 'zod';

export const MIN_PASSWORD_LENGTH = 8;
// bcrypt reads no further.
const MAX_PASSWORD_BYTES = 72;
export const RESET_LINK_MINUTES = 60;

const TOO_SHORT = `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`;

export const passwordSchema = z
  .string(TOO_SHORT)
  .min(MIN_PASSWORD_LENGTH, TOO_SHORT)
  .refine(
    (password) => new TextEncoder().encode(password).length <= MAX_PASSWORD_BYTES,
    `That password is too long. The limit is ${MAX_PASSWORD_BYTES} plain letters, and fewer with accents.`,
  );

export const addressSchemaOf = (problem: string) =>
  z.string(problem).trim().toLowerCase().max(254, problem).pipe(z.email(problem));
export const addressSchema = addressSchemaOf('Enter an e-mail address, such as name@example.com.');

export const newPasswordSchema = z
  .object({ password: passwordSchema, passwordAgain: z.unknown() })
  .refine(({ password, passwordAgain }) => password === passwordAgain, {
    error: 'The two passwords are not the same.',
    path: ['passwordAgain'],
  });
