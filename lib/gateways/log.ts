// Details are ids and paths. But a path, or another program's message, may still quote what a person typed.
const PERSONAL: [RegExp, string][] = [
  // Even one that a mail program has cut or mangled.
  [/\/(my|shortlist)\/[^\s"']+/gi, '/$1/[token]'],
  [/[^\s"'<>(/=]+(@|%40)[\w.-]+\.[a-z]{2,}/gi, '[e-mail]'],
  [/(?<![\w-])(\d{1,3}\.){3}\d{1,3}(?![\w.])/g, '[address]'],
  [/(?<![\w-])(\(?\d{3}\)?[ .-]?\d{2,3}[ .-]?\d{4}|\d{2}-\d{7})(?![\w-])/g, '[number]'],
  [/[\w-]+\.[\w-]*\.[\w-]{43}/g, '[token]'],
];
const MAX_LENGTH = 2000;

const withoutPersonalData = (text: string) =>
  PERSONAL.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), text.slice(0, MAX_LENGTH));

/** One JSON line on stderr. */
export function logProblem(event: string, error?: unknown, details: Record<string, string | number> = {}) {
  const entry = { event, ...details, cause: error instanceof Error ? error.message : error };
  const line = JSON.stringify({ at: new Date().toISOString(), ...entry }, (_key, value: unknown) =>
    typeof value === 'string' ? withoutPersonalData(value) : value,
  );
  console.error(line);
}
