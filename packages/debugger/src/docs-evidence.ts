import type { DocsComparison, Drift } from '@vibegate/checker';
import type { Environment } from '@vibegate/runner';
import { parseSignature, type LibraryExport } from '@vibegate/signature';
import type { Failure } from './failures.ts';

export type FailureDocs =
  | { readonly status: 'compared'; readonly drifts: readonly Drift[] }
  | { readonly status: 'not-compared'; readonly reason: string };

const pages = new WeakMap<Environment, Map<string, Promise<DocsComparison | null>>>();

/** Runs the library's docs command for the failure's subject, and compares its output with the types. */
export async function readDocsFor(
  environment: Environment,
  { signature, example }: Failure,
): Promise<FailureDocs> {
  const { about } = example;
  if (!about?.name) return notCompared('the error names no export to look up');
  if (environment.docsProblem !== null) return notCompared('the target has no working docs command');
  const page = await comparePage(environment, about);
  if (!page) return notCompared(`the docs command has no page for ${about.name}`);

  const parts = parseSignature(signature);
  if ('specifier' in parts || ('prop' in parts && page.comparedProps))
    return { status: 'compared', drifts: page.drifts };
  return notCompared(
    'prop' in parts ? `the page for ${about.name} lists no props` : 'only props and imports are compared',
  );
}

/** Null when the docs command has no page for the export. */
export function comparePage(
  environment: Environment,
  subject: LibraryExport,
): Promise<DocsComparison | null> {
  const known = pages.get(environment) ?? new Map<string, Promise<DocsComparison | null>>();
  const key = `${subject.specifier}#${subject.name}`;
  const page = known.get(key) ?? lookUpAndCompare(environment, subject);
  pages.set(environment, known.set(key, page));
  return page;
}

async function lookUpAndCompare(
  environment: Environment,
  subject: LibraryExport,
): Promise<DocsComparison | null> {
  // `Card.Root` is often documented on the page of `Card`.
  for (const name of new Set([subject.name, subject.name.replace(/\..*/, '')])) {
    const result = await environment.lookUp(name);
    if (result?.outcome === 'completed') return environment.checker.compareDocs(subject, result.stdout);
  }
  return null;
}

function notCompared(reason: string): FailureDocs {
  return { status: 'not-compared', reason };
}
