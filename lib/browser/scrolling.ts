import { finishLayout } from './lazy-layout';

/** Smoothly, unless the visitor has asked for less motion: the stylesheet decides. False when there is no such element. */
export function scrollToId(id: string, block: ScrollLogicalPosition = 'start') {
  finishLayout();
  const element = document.getElementById(id);
  element?.scrollIntoView({ block });
  return element !== null;
}

/** Rings a listing's card for a while. */
export function highlightCard(listingId: string, milliseconds: number) {
  finishLayout();
  const card = document.getElementById(`property-${listingId}`);
  card?.setAttribute('data-highlighted', '');
  setTimeout(() => card?.removeAttribute('data-highlighted'), milliseconds);
  return card;
}
