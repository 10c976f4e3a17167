import type { LibraryExport } from '@vibegate/signature';
import type { Library } from '../library/library.ts';
import { comparePage } from './compare-page.ts';
import type { Drift } from './docs-page.ts';
import { completeExamples } from './examples/complete-examples.ts';
import { readMarkdownPage } from './markdown-page.ts';

export interface DocsComparison {
  readonly drifts: readonly Drift[];
  /** False when the page lists no props for this export, or it is not a component. Imports are always compared. */
  readonly comparedProps: boolean;
  /** False when no example on the page both parses and uses this export. */
  readonly comparedExamples: boolean;
}

/** Compares a page's imports, and its props and examples of one export. */
export async function compareDocs(
  library: Library,
  subject: LibraryExport,
  markdown: string,
): Promise<DocsComparison> {
  const { name } = subject;
  const listed = await library.listExports();
  // A package that exports by wildcard has components that no list shows.
  const exports =
    listed.has(name) || name.includes('.')
      ? listed
      : new Map([...listed, [name, { ...subject, isValue: true, isDefault: false }]]);
  const known = { has: (each: string): boolean => each === name || exports.has(each) };
  const page = readMarkdownPage({ markdown, isMdx: false, topic: name }, known);
  const [completed] = await completeExamples(library, [{ page }], exports);
  if (!completed) return { drifts: [], comparedProps: false, comparedExamples: false };
  const { context } = completed;
  const [root = name] = name.split('.');
  const { drifts, components, examples, unmeasured } = await comparePage(
    library,
    { ...page, exports: page.exports.filter((each) => each.name === name) },
    exports,
    {
      ...context,
      // A default export goes by whatever name the docs give it.
      examples: context.examples.filter(
        ({ code, prelude }) =>
          (prelude + code).includes(root) || !listed.has(root) || listed.get(root)?.isDefault,
      ),
    },
  );
  const isAboutOthers = ({ signature }: Drift): boolean =>
    !/^unknown-(?:module|export):/.test(signature) && !`${signature}.`.includes(`:${name}.`);
  return {
    drifts: drifts.filter((drift) => !isAboutOthers(drift)),
    comparedProps: components.length > 0,
    comparedExamples:
      unmeasured.length === 0 &&
      examples.some(
        (example) => example.uses.includes(name) || example.drifts.some((drift) => !isAboutOthers(drift)),
      ),
  };
}
