import type { Container } from 'postcss';
import * as ast from 'typescript/ast';
import type { Follow } from '../styling/follow.ts';
import { parseCss } from '../styling/sheets.ts';
import { findEmbeddedCss } from '../styling/styling.ts';
import type { Code, Located } from '../syntax/code.ts';
import { stringOf } from '../syntax/expressions.ts';
import type { Place } from '../syntax/tree.ts';
import { declare, type Declaration } from './declarations.ts';
import { propertiesOf } from './properties.ts';
import { findRawValues } from './raw-values.ts';
import { linesOf, type Files } from './source-text.ts';

export interface StyleSheet {
  readonly file: string;
  /** The string or template, for CSS in a script. */
  readonly node?: ast.Node;
  readonly declarations: readonly SheetDeclaration[];
}

interface SheetDeclaration extends Declaration {
  /** The classes that it applies to, whatever the state. None at the top of a template. */
  readonly classNames: readonly string[];
}

export function readStyleSheets(code: Code, files: Files, follow: Follow): Promise<StyleSheet[]> {
  return Promise.all([
    ...Object.entries(files)
      .filter(([file]) => file.endsWith('.css'))
      .map(async ([file, css]) => ({ file, declarations: await readCss(css, { file, line: 1 }, file) })),
    ...[...findEmbeddedCss(code), ...findInjectedCss(code, follow)].map((each) => readEmbedded(each, follow)),
  ]);
}

function findInjectedCss({ elements }: Code, follow: Follow): Located[] {
  return elements.flatMap(({ tree, tag, props }) => {
    const node = tag === 'style' ? props.get('dangerouslySetInnerHTML')?.initializer : undefined;
    return node ? propertiesOf({ tree, node }, follow).flatMap(({ value }) => follow(value)) : [];
  });
}

async function readEmbedded(template: Located, follow: Follow): Promise<StyleSheet> {
  const { tree, node } = template;
  const spans = ast.isTemplateExpression(node) ? [...node.templateSpans] : [];
  // A stand-in keeps the line breaks of what it replaces, so that the lines after it stay right.
  const css = ast.isTemplateExpression(node)
    ? node.head.text +
      spans
        .map(({ literal }, index) => {
          const breaks = tree.file.text.slice(spans[index]?.pos, literal.getStart()).replaceAll(/[^\n]/g, '');
          return `var(--value${breaks})${literal.text}`;
        })
        .join('')
    : (stringOf(node) ?? '');
  const declarations = await readCss(css, tree.placeOf(node), `${tree.path}:${node.pos}`);
  // What is put into the template is hard-coded where it is written.
  const inserted = { ...declare('', template, template, 'css', follow), isConditional: true, classNames: [] };
  const literals = inserted.literals.filter(({ id }) => !id.startsWith(`${tree.path}:${node.pos}+`));
  return { file: tree.path, node, declarations: [...declarations, { ...inserted, literals }] };
}

async function readCss(css: string, start: Place, id: string): Promise<SheetDeclaration[]> {
  const declarations: SheetDeclaration[] = [];
  const root = await parseCss(linesOf(css).join('\n'));
  const blocks = [{ block: root as Container, classNames: [] as string[], isConditional: false }];
  for (const { block, classNames, isConditional } of blocks) {
    for (const child of block.nodes ?? []) {
      if (child.type === 'atrule') {
        blocks.push({ block: child, classNames, isConditional: isConditional || child.name !== 'layer' });
      }
      if (child.type === 'rule') {
        const own = child.selectors.flatMap((selector) => /^\.([\w-]+)$/.exec(selector)?.[1] ?? []);
        blocks.push({
          block: child,
          classNames: own,
          isConditional: isConditional || own.length === 0 || block.type === 'rule',
        });
      }
      if (child.type !== 'decl') continue;
      const { file } = start;
      const line = start.line + (child.source?.start?.line ?? 1) - 1;
      const value = child.raws.value?.raw ?? child.value;
      const literals = findRawValues(child.prop, value, 'css').map(({ rule, text, offset }) => ({
        rule,
        file,
        line: line + linesOf(`${child.raws.between ?? ''}${value.slice(0, offset)}`).length - 1,
        evidence: text,
        id: `${id}@${child.source?.start?.offset}+${offset}`,
      }));
      const evidence = child.toString();
      declarations.push({
        file,
        line,
        evidence,
        property: child.prop,
        values: [child.value],
        literals,
        isConditional,
        classNames,
      });
    }
  }
  return declarations;
}
