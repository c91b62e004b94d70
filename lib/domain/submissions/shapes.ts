import { z } from 'zod';

/** Names in private storage. */
export const heldPhotosSchema = z.array(z.string());

/** Looser than the form's, whose limits may have changed since. */
export const storedSpaceSchema = z.object({ address: z.string(), neighborhood: z.string() }).catchall(z.string());
