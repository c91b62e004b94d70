/** Each is for one landlord. */
export const SPACE_LIMITS = { savesPerHour: 600, newSpaces: 500, photosPerHour: 200, heldPhotos: 1000 };

/** How long a decision, and what was typed in a declined change, is kept. */
export const DECISION_DAYS = 30;
export const MAX_REASON_LENGTH = 1000;
