import type { CompilerError } from './compiler-output.ts';
import type { Finding } from './finding.ts';
import {
  guessComponent,
  inferBadValue,
  inferElementFaults,
  readTypes,
  type Inference,
} from './infer-props.ts';
import { belongsTo, toLibraryExport, type LibraryTypes } from './library-types.ts';
import { namesIn, sameTypeAs } from './printed-type.ts';
import { formatSignature } from './signature.ts';

type StoredError = Pick<CompilerError, 'file' | 'line' | 'code' | 'message'>;

const NO_MODULE = /^TS(2307|2732|2792|2882)$/;
const NO_EXPORT = /^TS(2305|2459|2460|2614|2724)$/;
const MISMATCH = /^TS(2322|2375|2559|2739|2740|2741|2769|2820)$/;
const IMPLICIT_ANY = /^TS(7006|7019|7031)$/;
const SYMBOL = /(?:^|(?:name|namespace|element|[Pp]arameter|Property|Variable) )'([\w$.]+)'/;

/**
 * The best findings that English messages alone can give. It names a component or function only where the message
 * and the library's types leave one choice, and gives `TSnnnn:unknown` for a message that names nothing.
 */
export function inferFindings(errors: readonly StoredError[], library?: LibraryTypes): Finding[] {
  const findings = errors.flatMap(({ file, line, code, message }) =>
    infer(code, message, library).map(({ parts, about }) => ({
      file: file ?? '',
      line: line ?? 0,
      code,
      signature: formatSignature(parts),
      message,
      evidence: '',
      about,
      isInferred: true,
    })),
  );

  return findings.map((finding) => {
    if (!IMPLICIT_ANY.test(finding.code)) return finding;
    const cause = findings.find(
      ({ file, code }) => file === finding.file && (NO_MODULE.test(code) || NO_EXPORT.test(code)),
    );
    return cause ? { ...finding, causedBy: cause.signature } : finding;
  });
}

function infer(code: string, message: string, library: LibraryTypes | undefined): Inference[] {
  const readers = [
    () => inferImportFault(code, message, library),
    () => (MISMATCH.test(code) ? inferElementFaults(message, library) : []),
    () => (MISMATCH.test(code) && library ? inferBadValue(message, library) : []),
    () => inferBadCall(message, library),
  ];
  for (const read of readers) {
    const inferences = read();
    if (inferences.length > 0) return inferences;
  }
  return [inferOther(code, message, library)];
}

function inferImportFault(code: string, message: string, library: LibraryTypes | undefined): Inference[] {
  const [specifier, name] = [...message.matchAll(/'"?([^']*?)"?'/g)].map(([, quoted]) => quoted);
  if (specifier === undefined) return [];
  const about = (subject: string): Inference['about'] =>
    belongsTo(library, specifier) ? { specifier, name: subject } : null;
  if (NO_MODULE.test(code)) {
    // A subpath is usually named after the component in it.
    const component = /\/([A-Z]\w*)$/.exec(specifier)?.[1] ?? '';
    return [{ parts: { kind: 'unknown-module', specifier }, about: about(component) }];
  }
  return NO_EXPORT.test(code) && name
    ? [{ parts: { kind: 'unknown-export', specifier, name }, about: about(name) }]
    : [];
}

function inferBadCall(message: string, library: LibraryTypes | undefined): Inference[] {
  const type = parameterType(message);
  const exports = library?.exports ?? [];
  if (type === undefined || !namesIn(type).some((word) => exports.some(({ name }) => name === word))) {
    return [];
  }
  const isWanted = sameTypeAs(type);
  const takers = exports.filter(({ parameters }) => parameters.some(isWanted));
  const [only, another] = takers;
  return only && !another
    ? [{ parts: { kind: 'bad-call', name: only.name }, about: toLibraryExport(only) }]
    : [];
}

function inferOther(code: string, message: string, library: LibraryTypes | undefined): Inference {
  const wanted = parameterType(message) ?? readTypes(message)[1];
  const isElement = wanted.includes('IntrinsicAttributes');
  const symbol = isElement ? guessComponent(wanted) : SYMBOL.exec(message)?.[1];
  const isNoComponent = /^TS(2604|2786)$/.test(code);
  const libraryType = (isElement || isNoComponent ? [symbol] : namesIn(wanted))
    .map((name) => library?.exports?.find((each) => each.name === name))
    .find(Boolean);
  return {
    parts: { kind: 'other', prefix: code, subject: libraryType?.name ?? symbol ?? 'unknown' },
    about: libraryType ? toLibraryExport(libraryType) : null,
  };
}

function parameterType(message: string): string | undefined {
  return /is not assignable to parameter of type '(.*?)'(?:\.| with)/.exec(message)?.[1];
}
