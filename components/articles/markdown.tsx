import { renderMarkdown } from '#lib/domain/articles/markdown';

/** Headings start at h2. Give each of several texts on one page its own `idPrefix`. */
export function Markdown({ children, ...options }: { children: string; idPrefix?: string; topLevel?: number }) {
  const { html } = renderMarkdown(children, options);
  return <div className="prose markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
