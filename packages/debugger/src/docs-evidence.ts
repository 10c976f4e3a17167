import type { DocsComparison, Drift } from '@vibegate/checker';
import type { DocsEvidence } from '@vibegate/classifier';
import { inlineCode } from '@vibegate/github-io';
import type { Environment } from '@vibegate/runner/internal';
import { parseSignature, type LibraryExport } from '@vibegate/signature';
import { readDocsFilesFor } from './docs-files-evidence.ts';
import type { Failure } from './failures.ts';

export type FailureDocs = (
  | { readonly status: 'compared'; readonly drifts: readonly (Drift & { readonly file?: string })[] }
  | { readonly status: 'not-compared'; readonly reason: string }
) &
  Pick<DocsEvidence, 'mentions'>;

/** What the docs command printed for one export, compared with the types. */
export interface Page extends DocsComparison {
  readonly text: string;
}

const pages = new WeakMap<Environment, Map<string, Promise<Page | null>>>();

type Mistake = Pick<Failure, 'signature' | 'example'>;

/** Compares what an agent could read of the failure's subject with the types: the docs files or the docs command's page, and the guide. */
export async function readDocsFor(environment: Environment, mistake: Mistake): Promise<FailureDocs> {
  if (environment.docsFolder !== null) return readDocsFilesFor(environment, mistake.example);
  const { about } = mistake.example;
  const { checker, guide } = environment;
  const [page, inGuide] = await Promise.all([
    readPageFor(environment, mistake),
    about && guide !== '' ? checker.compareDocs(about, guide) : null,
  ]);
  // A guide is about everything, so only what it says of this very mistake counts.
  const drifts = (inGuide?.drifts ?? [])
    .filter(({ signature, quote }) => signature === mistake.signature && quote !== null)
    .map((drift) => ({ ...drift, reason: `${drift.reason} It is in ${environment.target.guide}.` }));
  if (drifts.length === 0) return page;
  return { status: 'compared', drifts: [...(page.status === 'compared' ? page.drifts : []), ...drifts] };
}

async function readPageFor(environment: Environment, { signature, example }: Mistake): Promise<FailureDocs> {
  const { about } = example;
  const { docs } = environment.target;
  if (!about?.name) return notCompared('the error names no export to look up');
  if (!docs) return notCompared('the config gives the target neither docs files nor a docs command');
  if (environment.docsProblem !== null) return notCompared('the target has no working docs command');
  const page = await comparePage(environment, about);
  if (!page) {
    return notCompared(
      `${inlineCode(`${docs.command} ${docs.lookup}`.replaceAll('{name}', about.name))} failed`,
    );
  }

  const parts = parseSignature(signature);
  const isCompared = 'specifier' in parts || page.comparedExamples || ('prop' in parts && page.comparedProps);
  if (isCompared) return { status: 'compared', drifts: page.drifts };
  return notCompared(
    `the page for ${about.name} has no ${'prop' in parts ? 'props and no ' : ''}example of it`,
  );
}

/** Null when the docs command fails for the export. */
export function comparePage(environment: Environment, subject: LibraryExport): Promise<Page | null> {
  const known = pages.get(environment) ?? new Map<string, Promise<Page | null>>();
  const key = `${subject.specifier}#${subject.name}`;
  const page = known.get(key) ?? lookUpAndCompare(environment, subject);
  pages.set(environment, known.set(key, page));
  return page;
}

async function lookUpAndCompare(environment: Environment, subject: LibraryExport): Promise<Page | null> {
  // `Card.Root` is often documented on the page of `Card`.
  for (const name of new Set([subject.name, subject.name.replace(/\..*/, '')])) {
    const result = await environment.lookUp(name);
    if (result?.outcome !== 'completed') continue;
    return { ...(await environment.checker.compareDocs(subject, result.stdout)), text: result.stdout };
  }
  return null;
}

function notCompared(reason: string): FailureDocs {
  return { status: 'not-compared', reason };
}
