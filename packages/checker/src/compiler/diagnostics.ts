import { DiagnosticCategory, type Diagnostic } from 'typescript/async';

export function wholeMessage({ text, messageChain = [] }: Diagnostic, depth = 0): string {
  return ['  '.repeat(depth) + text, ...messageChain.map((next) => wholeMessage(next, depth + 1))].join('\n');
}

export function isError({ category }: Diagnostic): boolean {
  return category === DiagnosticCategory.Error;
}
