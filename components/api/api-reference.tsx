import { fieldsOf } from '#lib/domain/api/fields';
import { replySchemas } from '#lib/domain/api/openapi';
import { API_SECTIONS, CONVENTIONS } from '#lib/domain/api/sections';
import type { Site } from '#lib/domain/site/site';
import { CodeText } from './code-text';
import { FieldList, shapeAnchor } from './field-list';
import { Method, OperationEntry } from './operation-entry';

const HEADING = 'title-section mt-10 border-b border-ink pb-2';

function Contents() {
  return (
    <nav
      aria-label="Routes"
      className="text-sm max-lg:columns-[14rem] lg:sticky lg:top-24 lg:max-h-[calc(100dvh-7rem)] lg:overflow-y-auto"
    >
      {API_SECTIONS.map(({ name, operations }) => (
        <div key={name} className="mb-3 break-inside-avoid">
          <p className="eyebrow mb-0.5">{name}</p>
          {operations.map(({ id, method, summary }) => (
            <a key={id} href={`#${id}`} className="flex items-baseline gap-1 py-1 -outline-offset-2 hover:text-accent">
              <Method method={method} /> {summary}
            </a>
          ))}
        </div>
      ))}
      <a href="#shapes" className="eyebrow block py-1 -outline-offset-2 hover:text-accent">
        Response shapes
      </a>
    </nav>
  );
}

export function ApiReference({ site }: { site: Site }) {
  return (
    <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[15.5rem_minmax(0,1fr)]">
      <Contents />
      <div>
        <dl className="grid gap-x-8 gap-y-4 text-sm sm:grid-cols-2 xl:grid-cols-3">
          {Object.entries({ 'Base URL': `\`${site.url}\``, ...CONVENTIONS }).map(([name, text]) => (
            <div key={name} className="border-t border-ink pt-2">
              <dt className="font-bold">{name}</dt>
              <dd className="text-muted">
                <CodeText>{text}</CodeText>
              </dd>
            </div>
          ))}
        </dl>
        {API_SECTIONS.map(({ name, operations }) => (
          <section key={name}>
            <h2 className={HEADING}>{name}</h2>
            <div className="divide-y">
              {operations.map((operation) => (
                <OperationEntry key={operation.id} site={site} operation={operation} />
              ))}
            </div>
          </section>
        ))}
        <section id="shapes">
          <h2 className={HEADING}>Response shapes</h2>
          {Object.entries(replySchemas()).map(([name, schema]) => (
            <div key={name} id={shapeAnchor(name)} className="mt-7">
              <h3 className="title-group mb-2">{name}</h3>
              <FieldList fields={fieldsOf(schema)} />
            </div>
          ))}
        </section>
      </div>
    </div>
  );
}
