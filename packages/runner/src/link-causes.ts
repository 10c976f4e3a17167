import type { Checker } from '@vibegate/checker';
import { parseSignature, type Finding } from '@vibegate/signature';

const SYNTAX_ERROR = /^TS(1\d{3}|170\d\d|2657)$/;
const IMPORT_ERROR = /^TS(1192|2305|2307|2459|261[34]|2724|2882)$/;

/** Marks each `runtime:` finding that a compiler error explains, so that one mistake is not debugged twice. */
export function linkCauses(
  rendered: readonly Finding[],
  compiled: readonly Finding[],
  checker: Pick<Checker, 'isExportedSubpath'>,
): Finding[] {
  // An import that only the compiler cannot resolve breaks no page.
  const errors = compiled.filter(({ signature, causedBy }) => {
    const parts = parseSignature(signature);
    return !causedBy && !(parts.kind === 'unknown-module' && checker.isExportedSubpath(parts.specifier));
  });
  return rendered.map((stored) => {
    // A night that is graded again may have lost the error that was the cause.
    const { causedBy: _, ...finding } = stored;
    const cause = finding.signature.startsWith('runtime:') ? findCause(finding, errors) : undefined;
    return cause ? { ...finding, causedBy: cause.signature } : finding;
  });
}

function findCause(failure: Finding, errors: readonly Finding[]): Finding | undefined {
  const isHere = ({ file, line }: Finding): boolean => file === failure.file && line === failure.line;
  if (failure.signature === 'runtime:build') {
    // A bundler ignores types. It stops at an import that is not there, and at bad syntax, where parsers differ on the line.
    return (
      errors.find((error) => isHere(error) && isFailedImport(error)) ??
      errors.find(({ file, code }) => file === failure.file && SYNTAX_ERROR.test(code))
    );
  }
  // Their place is only where the browser happened to stop.
  if (/^runtime:(blank|hang)/.test(failure.signature)) return undefined;
  const name = failure.about?.name;
  return errors.find(isHere) ?? errors.find(({ about }) => name && about?.name === name);
}

function isFailedImport({ signature, code }: Finding): boolean {
  return /^unknown-(module|export):/.test(signature) || IMPORT_ERROR.test(code);
}
