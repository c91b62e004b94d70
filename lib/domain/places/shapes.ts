import { z } from 'zod';
import { BOROUGHS } from './boroughs';
import { NEIGHBORHOODS } from './neighborhoods';

// Postgres stores any text in these. A name that the site does not know is no place, and breaks no page.
export const boroughSchema = z
  .enum(BOROUGHS.map(({ name }) => name))
  .nullable()
  .catch(null);
export const neighborhoodSlugSchema = z
  .enum(NEIGHBORHOODS.map(({ slug }) => slug))
  .nullable()
  .catch(null);
