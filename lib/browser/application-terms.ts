import useSWR, { mutate } from 'swr';
import type { AppliedFor, Terms } from '#lib/domain/applications/application';
import { getJson } from './get-json';

const TERMS_URL = '/api/applications/terms';

/** Terms that are `known` are not asked for. */
export const useTerms = (known?: Terms) => useSWR(known ? null : TERMS_URL, getJson<Terms>, { fallbackData: known });

export const refreshTerms = ({ invitation }: AppliedFor) => (invitation ? invitation.refresh() : mutate(TERMS_URL));
