export type { Finding, LibraryExport } from './finding.ts';
export { formatSignature, parseSignature, type SignatureParts } from './signature.ts';
