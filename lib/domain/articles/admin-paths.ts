export const ARTICLES_ADMIN = '/admin/articles';
export const GENERATORS = { article: '/admin/article-generator', tip: '/admin/tips-generator' };
export const TAGS_ADMIN = `${ARTICLES_ADMIN}/tags`;
export const CLEAN_UP_ADMIN = `${ARTICLES_ADMIN}/clean-up`;
export const THUMBNAILS_ADMIN = '/admin/reprocess-thumbnails';

export const editorPath = ({ id }: { id: string }) => `${ARTICLES_ADMIN}/${id}`;
export const publishPath = ({ slug }: { slug: string }) => `/admin/publish/${slug}`;
export const thumbnailPath = ({ slug }: { slug: string }) => `/admin/update-thumbnail/${slug}`;
