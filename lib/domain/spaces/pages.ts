export const SPACES_PATH = '/landlord/spaces';
export const NEW_SPACE_PATH = `${SPACES_PATH}/new`;
export const OWN_REVIEWS_PATH = `${SPACES_PATH}/reviews`;
export const REVIEWS_PATH = '/admin/reviews';
export const LANDLORD_PHOTOS_PATH = '/api/landlord/photos';

export const spacePath = (id: string) => `${SPACES_PATH}/${id}`;
export const spaceFiguresPath = (id: string) => `${spacePath(id)}/figures`;

/** The form that shows a change, to amend it or send it again. */
export const amendPath = ({ id, listing }: { id: string; listing: { id: string } | null }) =>
  `${listing ? spacePath(listing.id) : NEW_SPACE_PATH}?change=${id}`;
