import useSWR from 'swr';
import type { Terms } from '#lib/domain/applications/application';
import { getJson } from './get-json';

export const useTerms = () => useSWR('/api/applications/terms', getJson<Terms>);
