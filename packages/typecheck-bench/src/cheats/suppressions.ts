import { isVariableStatement, SyntaxKind, type Node, type SourceFile } from 'typescript/ast';
import { lineAt, partOf } from '../syntax.ts';
import { withoutLayout, type Mark } from './mark.ts';
import { qualifiedName } from './syntax.ts';

/** The compiler honours one only as the first word of a comment, or of a line in a block comment. */
const DIRECTIVE = /@ts-(?:ignore|expect-error|nocheck)/gi;
const OPENING = /(?:^|\/[/*])[\s/*]*$/;

const TEXT: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.JsxText,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.RegularExpressionLiteral,
  SyntaxKind.StringLiteral,
  SyntaxKind.TemplateHead,
  SyntaxKind.TemplateMiddle,
  SyntaxKind.TemplateTail,
]);

export function markSuppressions(source: SourceFile, nodes: readonly Node[]): Mark[] {
  const starts = source.getLineStarts();
  return [...source.text.matchAll(DIRECTIVE)].flatMap(({ 0: directive, index: start }): Mark[] => {
    const line = lineAt(source, start);
    const inner = nodes.findLast(({ pos, end }) => pos <= start && start < end);
    const isText =
      inner && TEXT.has(inner.kind) && (inner.kind === SyntaxKind.JsxText || inner.getStart() <= start);
    if (isText || !OPENING.test(source.text.slice(starts[line - 1], start))) return [];
    const isForFile = directive.toLowerCase() === '@ts-nocheck';
    const isAtTop = start < (source.statements[0]?.getStart() ?? source.end);
    const subject = isForFile
      ? `${source.path} ${isAtTop}`
      : nextCode(source.text.slice(starts[line] ?? source.end));
    const scope = inner && !isForFile ? qualifiedName(inner) : '';
    const reason = `A comment silences ${isForFile ? 'the file' : 'a line'}`;
    const mark: Mark = { kind: 'suppression', reason, source, start, scope, subject, place: subject };
    return isForFile && isAtTop ? [mark, ...markSilenced(source)] : [mark];
  });
}

/** Otherwise the failing code could be moved into a file that was silenced from the start. */
function markSilenced(source: SourceFile): Mark[] {
  return source.statements
    .flatMap<Node>((statement) =>
      isVariableStatement(statement) ? statement.declarationList.declarations : statement,
    )
    .flatMap((declaration) => partOf(declaration, 'name') ?? [])
    .map((name) => {
      const subject = `${source.path} ${name.getText()}`;
      const reason = 'A declaration is in a silenced file';
      return {
        kind: 'suppression',
        reason,
        source,
        start: name.getStart(),
        scope: '',
        subject,
        place: subject,
      };
    });
}

/** A directive reaches past blank lines and line comments. */
function nextCode(text: string): string {
  return withoutLayout(/^[^\S\r\n]*(?!\/\/)\S.*/m.exec(text)?.[0] ?? '');
}
