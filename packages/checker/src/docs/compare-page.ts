import { formatSignature } from '@vibegate/signature';
import { withComponentProps } from '../library/library-api.ts';
import { belongsTo } from '../library/library-package.ts';
import type { Library, NamedExport } from '../library/library.ts';
import { surveyTypes } from '../library/survey-types.ts';
import { orUnmeasured } from '../unmeasured.ts';
import { checkImport } from './check-imports.ts';
import { compareProps } from './compare-props.ts';
import type { DocsPage, DocumentedExport, Drift, PassedOver } from './docs-page.ts';
import { checkExample, type CheckedExample } from './examples/check-example.ts';
import type { PageContext } from './examples/complete-examples.ts';
import { checkHeadings } from './headings/check-headings.ts';
import { isForeign, readImports } from './import-statements.ts';
import { checkOptions } from './options/check-options.ts';

export interface PageComparison {
  /** Each fault once, where it first appears. */
  readonly drifts: readonly Drift[];
  /** Where those faults appear again. */
  readonly repeats: readonly Drift[];
  /** The components whose props were compared. */
  readonly components: readonly DocumentedExport[];
  readonly imports: number;
  readonly examples: readonly CheckedExample[];
  readonly headings: number;
  readonly options: number;
  readonly passedOver: readonly PassedOver[];
  /** A reason for each example that the compiler could not get through. */
  readonly unmeasured: readonly string[];
}

export async function comparePage(
  library: Library,
  page: DocsPage,
  exports: ReadonlyMap<string, NamedExport>,
  context: PageContext,
): Promise<PageComparison> {
  const shown = page.imports.flatMap(({ code }) => readImports(code));
  const pathsGiven = page.exports.flatMap(({ name, importPath }) =>
    importPath ? [{ code: `import { ${name} } from '${importPath.specifier}'`, line: importPath.line }] : [],
  );
  const [documented, imports, tried, headings] = await Promise.all([
    Promise.all(
      page.exports
        .filter(({ name }) => !isForeign(library.name, shown, name.replace(/\..*/, '')))
        .map(async (entry) => {
          const homes = shown.filter(
            ({ words, specifier }) => belongsTo(library.name, specifier) && words.includes(entry.name),
          );
          const known = exports.get(entry.name);
          const propDrifts = await comparePropsAt(library, entry, [...homes, ...(known ? [known] : [])]);
          // Where the page gives an import path, checking that tells more exactly what is wrong.
          const isAbsent = !known && propDrifts === null && homes.length === 0 && !entry.importPath;
          return { entry, propDrifts, absence: isAbsent ? [absentExport(library, entry)] : [] };
        }),
    ),
    Promise.all([...page.imports, ...pathsGiven].map((snippet) => checkImport(library, snippet))),
    Promise.all(
      context.examples.map((example) => orUnmeasured(checkExample(library, example, context.addedNames))),
    ),
    checkHeadings(page.headings ?? [], { ...context, library, exports }),
  ]);

  const examples = tried.flatMap((example) => ('unmeasured' in example ? [] : [example]));
  const components = documented.filter(({ propDrifts }) => propDrifts !== null).map(({ entry }) => entry);
  const options = await checkOptions(
    library,
    page.lists ?? [],
    components.map(({ name }) => name),
  );
  const checked = examples.filter((example) => 'drifts' in example);
  const faults = [
    ...documented.flatMap(({ propDrifts, absence }) => propDrifts ?? absence),
    ...imports.flatMap((each) => each ?? []),
    ...checked.flatMap((example) => example.drifts),
    ...headings.drifts,
    ...options.drifts,
  ];
  const { hidesExports } = await surveyTypes(library);
  const doubted = faults.filter(({ signature }) => hidesExports && signature.startsWith('unknown-export:'));
  const drifts = faults.filter((fault) => !doubted.includes(fault));
  return {
    drifts: drifts.filter((drift, index) => drifts.findIndex((other) => isSameFault(drift, other)) === index),
    repeats: drifts.filter((drift) => drifts.find((other) => isSameFault(drift, other))?.line !== drift.line),
    unmeasured: tried.flatMap((example, index) =>
      'unmeasured' in example
        ? `the example on line ${context.examples[index]?.line}: ${example.unmeasured}`
        : [],
    ),
    components,
    imports: imports.filter((each) => each !== null).length,
    examples: checked,
    headings: headings.compared,
    options: options.compared,
    passedOver: [
      ...examples.flatMap((example) => ('drifts' in example ? example.doubts : example)),
      ...(page.counterexamples ?? []).map((line) => ({ kind: 'counterexample', line }) as const),
      ...doubted.map(({ line, signature }) => ({ kind: 'doubt', line, signature }) as const),
      ...headings.passedOver,
      ...options.passedOver,
    ],
  };
}

/** All that can be wrong with a call has one signature. */
function isSameFault(left: Drift, right: Drift): boolean {
  return (
    left.signature === right.signature &&
    (!/^(?:bad-call|TS(?!2339|2551)\d+):/.test(left.signature) || left.reason === right.reason)
  );
}

/** Two modules can export the same name, so the first place that has the component is taken. */
async function comparePropsAt(
  { compiler }: Library,
  entry: DocumentedExport,
  places: readonly { readonly specifier: string }[],
): Promise<Drift[] | null> {
  if (entry.props === null) return null;
  for (const specifier of new Set(places.map((place) => place.specifier))) {
    const drifts = await withComponentProps(compiler, { specifier, name: entry.name }, (checker, shapes) =>
      compareProps(checker, shapes, entry),
    );
    if (drifts) return drifts;
  }
  return null;
}

function absentExport({ name: specifier }: Library, { name, line }: DocumentedExport): Drift {
  return {
    signature: formatSignature({ kind: 'unknown-export', specifier, name }),
    reason: `The docs describe \`${name}\`, which the library does not export.`,
    quote: name,
    line,
  };
}
