import { basename, dirname } from 'node:path';
import { hasTypes } from '../library/has-types.ts';
import type { Library } from '../library/library.ts';
import { surveyTypes } from '../library/survey-types.ts';
import { comparePage, type PageComparison } from './compare-page.ts';
import { readDocModule } from './doc-module.ts';
import type { DocsPage, Drift, PassedOver } from './docs-page.ts';
import type { KnownNames } from './documented-props.ts';
import { completeExamples } from './examples/complete-examples.ts';
import { readMarkdownPage } from './markdown-page.ts';
import { findExcess } from './page-limits.ts';
import { runDocModules } from './run-doc-modules.ts';

/** One page of docs. A `.mjs` or `.js` file is run, and anything else is read as Markdown or MDX. */
export interface DocsSource {
  /** What to call it in the result: a path, or the command that printed it. */
  readonly name: string;
  readonly text: string;
  /** Where it is on disk, if it is. */
  readonly path?: string;
  /** The export that it is about, where neither its headings nor its file name say. */
  readonly topic?: string;
  /** It is about other versions, so it is only listed as passed over. */
  readonly isHistory?: boolean;
}

export interface AuditedDrift extends Drift {
  readonly file: string;
  /** `FILE:LINE`. */
  readonly source: string;
}

export interface Audit {
  readonly drifts: readonly AuditedDrift[];
  /** The further lines on which a file has one of its drifts. */
  readonly repeats: readonly AuditedDrift[];
  readonly compared: {
    readonly pages: number;
    /** The components whose documented props were set against their types. */
    readonly components: readonly string[];
    /** The exports that a compiled example uses. */
    readonly inExamples: readonly string[];
    readonly props: number;
    readonly imports: number;
    readonly examples: number;
    /** Headings that present a function or a member. */
    readonly headings: number;
    /** Options in lists, tables and headings, of which only the names are compared. */
    readonly options: number;
    /** Sketches, code that is wrong on purpose, and examples that do not use the library. */
    readonly skippedExamples: number;
  };
  readonly passedOver: readonly (PassedOver & { readonly file: string })[];
  /** Modules that the library's types import, and that are not installed. */
  readonly missingTypes: readonly string[];
  readonly unread: readonly { readonly file: string; readonly reason: string }[];
}

export async function auditDocs(library: Library, given: readonly DocsSource[]): Promise<Audit> {
  const sources = given.filter(({ isHistory }) => !isHistory);
  const exports = await library.listExports();
  const unread: { file: string; reason: string }[] = [];
  if (!(await hasTypes(library))) {
    unread.push({
      file: library.name,
      reason: 'All that it exports is `any`, so no docs could contradict it.',
    });
  }
  const pages: { file: string; page: DocsPage }[] = [];
  const main = [...exports.values()].find(
    ({ isDefault, specifier }) => isDefault && specifier === library.name,
  );
  const known = {
    has: (name: string): boolean => exports.has(name),
    main: main && { name: main.name, package: library.name },
  };
  const modules = await runDocModules(
    sources.flatMap(({ path }) => (path && /\.[cm]?js$/.test(path) ? path : [])),
  );
  for (const source of sources) {
    const { name: file, text, path = '' } = source;
    const module = modules.get(path);
    if (!module) {
      const page = readMarkdown(source, known);
      if (typeof page === 'string') unread.push({ file, reason: page });
      else pages.push({ file, page });
    } else if ('failure' in module) unread.push({ file, reason: module.failure });
    // A file that exports no docs holds something else, such as text that others share.
    else if (module.docs !== null) {
      pages.push({
        file,
        page: await readDocModule(library.compiler, { file: path, text, value: module.docs }),
      });
    }
  }
  const contexts = await completeExamples(library, pages, exports);
  const results = await Promise.all(
    contexts.map(async ({ file, page, context }) => ({
      file,
      ...(await comparePage(library, page, exports, context)),
    })),
  );
  for (const { file, unmeasured } of results) unread.push(...unmeasured.map((reason) => ({ file, reason })));
  const passedOver = [
    ...results.flatMap(({ file, passedOver: own }) => own.map((each) => ({ ...each, file }))),
    ...given.flatMap(({ name: file, isHistory }) =>
      isHistory ? ({ kind: 'history', line: 1, file } as const) : [],
    ),
  ];

  const components = results.flatMap((result) => result.components);
  const listed = new Set(
    components.flatMap(({ name, props }) => (props ?? []).map((prop) => `missing-prop:${name}.${prop.name}`)),
  );
  const sum = (count: (result: PageComparison) => number): number =>
    results.reduce((total, result) => total + count(result), 0);
  return {
    drifts: results.flatMap(({ file, drifts }) =>
      drifts
        // A guide may table a few props, and leave the rest to the reference.
        .filter(({ signature, quote }) => quote !== null || !listed.has(signature))
        .toSorted((left, right) => left.line - right.line)
        .map((drift) => ({ ...drift, file, source: `${file}:${drift.line}` })),
    ),
    repeats: results.flatMap(({ file, repeats }) =>
      repeats.map((drift) => ({ ...drift, file, source: `${file}:${drift.line}` })),
    ),
    compared: {
      pages: results.length,
      components: [...new Set(components.map(({ name }) => name))].toSorted(),
      inExamples: [
        ...new Set(results.flatMap(({ examples }) => examples.flatMap(({ uses }) => uses))),
      ].toSorted(),
      props: components.flatMap(({ props }) => props ?? []).length,
      imports: sum(({ imports }) => imports),
      examples: sum(({ examples }) => examples.length),
      headings: sum(({ headings }) => headings),
      options: sum(({ options }) => options),
      skippedExamples: passedOver.filter(({ kind }) =>
        ['sketch', 'counterexample', 'unrelated'].includes(kind),
      ).length,
    },
    passedOver,
    missingTypes: (await surveyTypes(library)).missing,
    unread,
  };
}

/** The page, or why it was not read. */
function readMarkdown({ text, path, topic }: DocsSource, known: KnownNames): DocsPage | string {
  const markdown = text.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  if (/^.?\0/s.test(markdown)) {
    return 'It is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.';
  }
  return (
    findExcess(markdown) ??
    readMarkdownPage(
      { markdown, isMdx: path?.endsWith('.mdx') ?? false, topic: topic ?? topicOf(path ?? '') },
      known,
    )
  );
}

function topicOf(path: string): string {
  const stem = basename(path).replace(/\..*/, '');
  return /^(?:index|readme|page)$/i.test(stem) ? basename(dirname(path)) : stem;
}
