import { openChecker, type Mask, type PathsResult } from '@vibegate/checker';
import type { RenderedFiles, RenderOptions } from '@vibegate/preview';
import type { Finding } from '@vibegate/signature';
import type { Output } from '../cli/output.ts';
import { count, joinSections, shorten, titled } from '../cli/format-text.ts';
import type { ProjectOptions } from './project-options.ts';

export interface CheckOptions
  extends ProjectOptions, Pick<RenderOptions, 'setup' | 'browser' | 'screenshots'> {
  readonly render?: boolean;
}

type CheckedFiles = PathsResult & Partial<Pick<RenderedFiles, 'pages'>>;

const MASKS: Readonly<Record<Mask['kind'], string>> = {
  'ts-ignore': '@ts-ignore, which this check looked behind',
  'ts-expect-error': '@ts-expect-error, which this check looked behind',
  'ts-nocheck': '@ts-nocheck, which this check looked behind',
  cast: 'a cast',
  untyped: 'a value with no checked type',
  'failed-import': 'a failed import',
  declaration: 'a global or module declaration',
  'syntax-error': 'a syntax error',
  javascript: 'JavaScript',
};

export async function checkCommand(
  paths: readonly string[],
  options: CheckOptions,
  output: Output,
): Promise<void> {
  const stray = (['setup', 'browser', 'screenshots'] as const).find((flag) => options[flag] !== undefined);
  if (stray && !options.render) throw new Error(`--${stray} applies only to rendering. Add --render.`);
  await using checker = await openChecker(options);
  const checked = await checker.checkPaths(paths);
  const result = options.render ? await addRendering(paths, checked, options) : checked;
  const ending =
    result.findings.length > 0 ? 'found' : result.notMeasured.length > 0 ? 'couldNotWork' : 'done';
  output.result(result, format(result), ending);
}

async function addRendering(
  paths: readonly string[],
  checked: PathsResult,
  options: RenderOptions,
): Promise<CheckedFiles> {
  // The type check has already said why there is nothing.
  if (checked.files.length === 0 && checked.notMeasured.length > 0) return { ...checked, pages: [] };
  const { renderFiles } = await import('@vibegate/preview');
  const { findings, notMeasured, pages } = await renderFiles(paths, checked.files, options);
  return {
    ...checked,
    findings: [...checked.findings, ...findings],
    notMeasured: [...checked.notMeasured, ...notMeasured],
    pages,
  };
}

function format({ files, findings, masks, notMeasured, unappliedDeclarations, pages }: CheckedFiles): string {
  const failing = new Set(findings.map(({ file }) => file)).size;
  const summary =
    findings.length > 0
      ? `${count(findings.length, 'error')} in ${failing} of ${count(files.length, 'file')}.`
      : files.length > 0
        ? `No errors in ${count(files.length, 'file')}.`
        : 'No file could be checked.';
  // One line for each thing hidden is enough, however often it is used.
  const distinct = new Map(
    masks.toReversed().map((mask) => [[mask.file, mask.kind, mask.subject ?? mask.line].join(), mask]),
  );
  return joinSections([
    findings.map(formatFinding),
    titled('Errors may be hidden by:', [...distinct.values()].toReversed().map(formatMask)),
    titled(
      'Not measured:',
      notMeasured.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    titled(
      "These add to the library's types only for files that import them. Move that to a .d.ts file to apply it to all:",
      unappliedDeclarations,
    ),
    titled('Screenshots:', pages?.flatMap(({ screenshots }) => screenshots) ?? []),
    [pages ? `${summary} Rendered ${count(pages.length, 'page')}.` : summary],
  ]);
}

function formatFinding({ file, line, code, signature, message, evidence, causedBy }: Finding): string {
  const head = `${file}:${line}  ${signature}`;
  if (causedBy !== undefined) return `${head}  (follows from ${causedBy})`;
  // The compiler's message for an element names just one of its faults, so the source says more.
  const detail = /^(?:unknown|missing)-prop:/.test(signature) ? evidence : message.split('\n')[0];
  return `${head}\n    ${code}: ${shorten(detail ?? '')}`;
}

function formatMask({ file, line, kind, subject }: Mask): string {
  return `${file}:${line}  ${MASKS[kind]}${subject === null || subject === '*' ? '' : `, on ${subject}`}`;
}
