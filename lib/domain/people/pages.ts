export const PEOPLE_PAGE = '/admin/people';

const about = (path: string) => (person: string) => `${path}?${new URLSearchParams({ person })}`;

export const personHref = (person: string) => about(PEOPLE_PAGE)(person.toLowerCase());
export const erasureHref = about(`${PEOPLE_PAGE}/erase`);
export const exportHref = about('/api/admin/people/export');

export const isAddress = (text: string) => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);
