export type Query = ReadonlyMap<string, string>;

export function splitUrl(url: string): { path: string; query: Query } {
  const mark = url.indexOf('?');
  if (mark === -1) return { path: url, query: new Map() };
  return { path: url.slice(0, mark), query: parseQuery(url.slice(mark + 1)) };
}

/** Reads what a browser's form sends. The last value of a repeated key wins. */
export function parseQuery(text: string): Query {
  const query = new Map<string, string>();
  for (const pair of text.split('&').filter(Boolean)) {
    const [key = '', ...value] = pair.split('=');
    query.set(fromFormEncoding(key), fromFormEncoding(value.join('=')));
  }
  return query;
}

function fromFormEncoding(text: string): string {
  return decodeURIComponent(text.replaceAll('+', ' '));
}
