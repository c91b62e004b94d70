import useSWR from 'swr';
import type { Terms } from '#lib/domain/applications/application';
import { getJson } from './get-json';

export const useTerms = (isNeeded = true) => useSWR(isNeeded ? '/api/applications/terms' : null, getJson<Terms>);
