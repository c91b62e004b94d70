/** Its token goes in the query, since visits are counted by path. */
export const CONTACT_PAGE = '/your-spaces';
export const LINK_DAYS = 30;
export const FIGURES_DAYS = 30;
export const SPACES_PER_PAGE = 50;
