'use client';

import type { ReactNode } from 'react';
import { useSite } from '#lib/browser/site-context';

/** For a link to the directory or to a building, whose pages go when they are switched off. */
export const IfBuildings = ({ children, otherwise }: { children: ReactNode; otherwise?: ReactNode }) =>
  useSite().live.buildings_page_enabled ? children : otherwise;
