import { z } from 'zod';
import type { FactClaims, Facts } from './facts';

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

// Only the readers write these, and every search parses them, so their keys are not checked one by one.
export const factsSchema = z.custom<Facts>(isObject);
export const statementSchema = z.object({ words: z.string(), facts: z.custom<FactClaims>(isObject) });
