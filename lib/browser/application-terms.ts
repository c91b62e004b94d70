import useSWR from 'swr';
import type { Terms } from '#lib/domain/applications/application';
import { getJson } from './get-json';

/** Terms that are `known` are not asked for. */
export const useTerms = (known?: Terms) =>
  useSWR(known ? null : '/api/applications/terms', getJson<Terms>, { fallbackData: known });
