import * as ast from 'typescript/ast';
import type { Fault } from './fault.ts';
import type { LocalMask } from './mask.ts';

const DISARMED = /(?:\/\/+|\/\*+|^[^\S\r\n]*\*)\s*@ts_(ignore|nocheck|expect-error)/gim;
const { SyntaxKind } = ast;
const TEXT_TOKENS = new Set([
  SyntaxKind.JsxText,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.StringLiteral,
  SyntaxKind.TemplateHead,
  SyntaxKind.TemplateMiddle,
  SyntaxKind.TemplateTail,
]);

export interface Suppression {
  readonly masks: readonly LocalMask[];
  /** The faults that the comment would have kept from `tsc`. */
  readonly hidden: readonly Fault[];
}

/** Disarms suppression comments, so that the errors behind them are found like any other. */
export function disarm(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll(/@ts-(?=ignore|nocheck|expect-error)/gi, '@ts_');
}

export function rearm(text: string): string {
  return text.replaceAll(/@ts_(?=ignore|nocheck|expect-error)/gi, '@ts-');
}

export function findSuppressions(file: ast.SourceFile, faults: readonly Fault[]): Suppression[] {
  const lineAt = (position: number): number => file.getLineAndCharacterOfPosition(position).line;
  const comments = [...file.text.matchAll(DISARMED)].flatMap(({ 0: text, 1: word = '', index }) => {
    const position = index + text.indexOf('@');
    const token = ast.getTokenAtPosition(file, position);
    const isInText = TEXT_TOKENS.has(token.kind) && token.getStart() <= position;
    return isInText
      ? []
      : [{ kind: `ts-${word.toLowerCase()}` as LocalMask['kind'], line: lineAt(position) }];
  });
  const lines = comments.length > 0 ? file.text.split(/\r\n|[\n\r\u2028\u2029]/) : [];

  return comments.map(({ kind, line }) => {
    const covered = lines.findIndex((text, index) => index > line && !/^\s*(?:\/\/|$)/.test(text));
    const hidden = faults.filter(
      ({ diagnostic }) => kind === 'ts-nocheck' || lineAt(diagnostic.pos) === covered,
    );
    const subjects = [...new Set(hidden.flatMap(({ about }) => about?.name || []))];
    const evidence = rearm(lines[line] ?? '').trim();
    const masks = (subjects.length > 0 ? subjects : [null]).map((subject) => ({
      line: line + 1,
      kind,
      subject,
      evidence,
    }));
    return { masks, hidden };
  });
}
