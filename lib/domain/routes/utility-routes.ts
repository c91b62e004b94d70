/** The earlier site's open test pages, and the admin tool that does the job of each. */
export const UTILITY_ROUTES = {
  '/perplexity-test': '/admin/testing#model',
  '/api/testing': '/admin/testing#checks',
  '/api/enhanced-testing': '/admin/testing#checks',
  '/api/area-alerts-test': '/admin/testing#trial-alert',
  '/data-validation': '/admin/testing#data',
  '/blog-creator': '/admin/articles/new',
  '/blog-test': '/admin/articles',
  '/article-generator': '/admin/article-generator',
  '/blog-tags-update': '/admin/articles/tags',
  '/blog-cleanup': '/admin/articles/clean-up',
  '/clean-formatting': '/admin/articles/clean-up',
  '/fix-blog-formatting': '/admin/articles/clean-up',
};
