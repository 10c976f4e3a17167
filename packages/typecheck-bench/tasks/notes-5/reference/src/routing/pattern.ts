export type Params = Record<string, string>;

/** Matches a path against a pattern such as `/notes/:id`. A parameter is one segment, whatever it holds. */
export function matchPath(pattern: string, path: string): Params | undefined {
  const expected = segments(pattern);
  const actual = segments(path);
  if (expected.length !== actual.length) return undefined;
  const params: Params = {};
  for (const [index, segment] of actual.entries()) {
    const part = expected[index];
    if (part?.startsWith(':')) params[part.slice(1)] = decodeURIComponent(segment);
    else if (part !== segment) return undefined;
  }
  return params;
}

function segments(path: string): string[] {
  return path.split('/').filter(Boolean);
}
