import type { AppliedFor } from '#lib/domain/applications/application';
import type { SavedListing } from '#lib/domain/listings/saved-listing';
import { createStore } from './store';

export type Overlay =
  | { name: 'application'; space: AppliedFor }
  | { name: 'my-list' | 'menu' | 'quick-navigation' | 'chat' | 'sponsor' }
  | { name: 'contact'; question?: string }
  | { name: 'inquiry'; listings: SavedListing[]; question?: string }
  | { name: 'tour' | 'report'; listing: SavedListing };

/** One panel or dialog is open at a time. */
export const overlay = createStore<Overlay | null>(null);
export const closeOverlay = () => overlay.set(null);
