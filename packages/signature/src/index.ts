export { chooseAnchor, type Anchor } from './anchor.ts';
export { parseCompilerOutput, type CompilerError } from './compiler-output.ts';
export type { Finding, LibraryExport } from './finding.ts';
export { inferFindings } from './infer-findings.ts';
export type { ExportedType, LibraryTypes } from './library-types.ts';
export { formatSignature, isRenderSignature, parseSignature, type SignatureParts } from './signature.ts';
export { readTestOutput, type TestFailure, type TestReport } from './test-output.ts';
