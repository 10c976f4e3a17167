import * as ast from 'typescript/ast';
import type { Code, Located } from '../syntax/code.ts';
import { templateText } from '../syntax/expressions.ts';
import { childrenOf } from '../syntax/tree.ts';
import type { Decision } from './decision.ts';
import { readElementStyles } from './element-styles.ts';
import { createFollower } from './follow.ts';
import { readSheet, type Sheet } from './sheets.ts';

export interface Styling {
  readonly decisions: readonly Decision[];
  /** The decisions that are written as CSS, rule by rule. */
  readonly blocks: Sheet['blocks'];
}

const CSS_TAG = /^(?:css|styled|keyframes|\w*GlobalStyles?)\b/;

/** Every styling decision of an attempt, in one shape, however it was written. */
export async function readStyling(code: Code, files: Readonly<Record<string, string>>): Promise<Styling> {
  const sheets = await Promise.all([
    ...Object.keys(files)
      .filter((path) => path.endsWith('.css'))
      .toSorted()
      .map((file) => readSheet(files[file] ?? '', { file, line: 1 })),
    ...findEmbeddedCss(code).map(({ tree, node }) =>
      readSheet(templateText(node, 'var(--value)') ?? '', { ...tree.placeOf(node), node }),
    ),
  ]);
  const blocks = sheets.flatMap((sheet) => sheet.blocks);
  // A class that the attempt's own CSS defines only points to decisions that are counted there.
  const ownClasses = new Set(sheets.flatMap(({ classNames }) => classNames));
  const onElements = readElementStyles(code).filter(
    ({ form, text }) => form !== 'class' || !ownClasses.has(text),
  );
  return { decisions: [...onElements, ...blocks.flat()], blocks };
}

export function findEmbeddedCss(code: Code): Located[] {
  const follow = createFollower(code);
  const inElements = code.elements
    .filter(({ tag }) => tag === 'style')
    .flatMap(({ tree, node }) =>
      childrenOf(node)
        .filter(ast.isJsxExpression)
        .flatMap((child) => follow({ tree, node: child })),
    );
  const inTemplates = code.trees.flatMap((tree) =>
    tree.nodes
      .filter(ast.isTaggedTemplateExpression)
      .filter(({ tag }) => CSS_TAG.test(tag.getText()))
      .map(({ template }) => ({ tree, node: template })),
  );
  return [...new Map([...inElements, ...inTemplates].map((each) => [each.node, each])).values()];
}
