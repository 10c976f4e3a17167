import { posix } from 'node:path';
import * as ast from 'typescript/ast';
import { CLASS_PROP, isStyleObject, STYLE_PROP, THEMED_STYLE_PROP } from '../styling/element-styles.ts';
import type { Follow } from '../styling/follow.ts';
import { isStyleProperty } from '../styling/values.ts';
import type { Code, Located } from '../syntax/code.ts';
import { isReference, nameOf, stringOf, templateText } from '../syntax/expressions.ts';
import { declare, literalsIn, readStyleObjects, type Declaration, type Literal } from './declarations.ts';
import { propertiesOf } from './properties.ts';
import { findRawValues, type Reader } from './raw-values.ts';
import type { Input, Rendered } from './rendered.ts';
import type { StyleSheet } from './style-sheets.ts';

export interface Styles {
  readonly code: Code;
  readonly follow: Follow;
  readonly sheets: readonly StyleSheet[];
}

/** CSS on an element, and the attribute that puts it there. */
export interface Applied {
  readonly declaration: Declaration;
  readonly site: Located;
}

export interface ElementCss {
  /** What styles the element itself, and not one of its parts. */
  readonly applied: readonly Applied[];
  readonly literals: readonly Literal[];
}

const STYLES_WHOLE = /^(?:x?style|sx|css|className|class)$/;
const PAINTS = /^(?:fill|stroke|color|stopColor|floodColor|bgcolor)$/;
const SHORT_PROP = /^(?:c|bd|bdrs|fz|lh|lts|m[ai][wh])$/;
const PART_PROPS = /[a-z]Props$/;
const STYLEX_SPREAD = /^(?:stylex\.)?(?:props|attrs)\(/;

export function readElementCss(element: Rendered, styles: Styles): ElementCss {
  const applied: Applied[] = [];
  const literals: Literal[] = [];
  const add = (declarations: readonly Declaration[], site: Located | undefined): void => {
    for (const declaration of declarations) {
      literals.push(...declaration.literals);
      if (site) applied.push({ declaration, site });
    }
  };
  for (const each of element.styles) add(readCssValue(each, 'css', styles), element);
  for (const input of element.inputs) {
    const { name, value, site } = input;
    if (!value) continue;
    const wholeSite = STYLES_WHOLE.test(name) ? site : undefined;
    if (CLASS_PROP.test(name)) {
      add(
        [...readClasses(value, styles), ...readCssValue(value, 'css', styles).filter(isStyling)],
        wholeSite,
      );
      literals.push(...classTexts(value, styles.follow).flatMap(arbitraryValues));
    } else if (STYLE_PROP.test(name) || THEMED_STYLE_PROP.test(name)) {
      add(readCssValue(value, readerOf(name, element), styles), wholeSite);
    } else if (isStylexSpread(input)) {
      add([declare(name, value, { tree: value.tree, node: value.node.parent }, 'css', styles.follow)], site);
    } else if (PART_PROPS.test(name)) {
      add(readPartStyles(value, element, styles), undefined);
    } else if (
      element.tag === undefined ? isStyleProperty(name) || SHORT_PROP.test(name) : PAINTS.test(name)
    ) {
      add(
        [declare(name, value, site, element.tag === undefined ? 'library' : 'css', styles.follow)],
        undefined,
      );
    }
  }
  return { applied, literals };
}

export function isStyled({ inputs, styles }: Rendered): boolean {
  return styles.length > 0 || inputs.some((input) => STYLES_WHOLE.test(input.name) || isStylexSpread(input));
}

/** The sheets of StyleX and its like, and styles made ahead, whether or not an element is seen to use them. */
export function readLooseStyles({ code, follow }: Styles): Declaration[] {
  return code.trees.flatMap((tree) =>
    tree.nodes
      .filter(ast.isCallExpression)
      .filter(({ expression }) =>
        /^(?:(?:stylex|css|StyleSheet)\.(?:create|keyframes)|makeStyles|createUseStyles)$/.test(
          expression.getText(),
        ),
      )
      .flatMap(({ arguments: [first] }) =>
        first ? readStyleObjects({ tree, node: first }, 'css', follow) : [],
      ),
  );
}

/** The styles among the props for a component's parts, as in `slotProps={{ input: { sx } }}`. */
function readPartStyles(start: Located, element: Rendered, styles: Styles): Declaration[] {
  const declarations: Declaration[] = [];
  const pending = new Map([[start.node, start]]);
  for (const object of pending.values()) {
    for (const { name, value } of propertiesOf(object, styles.follow)) {
      if (/^(?:style|sx|css)$/.test(name)) {
        declarations.push(...readCssValue(value, readerOf(name, element), styles));
      } else pending.set(value.node, value);
    }
  }
  return declarations;
}

function isStylexSpread({ site: { node } }: Input): boolean {
  return ast.isJsxSpreadAttribute(node) && STYLEX_SPREAD.test(node.expression.getText());
}

function readerOf(prop: string, { tag }: Rendered): Reader {
  if (prop === 'sx') return 'sx';
  return THEMED_STYLE_PROP.test(prop) && tag === undefined ? 'library' : 'css';
}

/** Style objects, and templates of CSS. */
function readCssValue(value: Located, reader: Reader, { follow, sheets }: Styles): Declaration[] {
  const templates = follow(value).map(({ node }) =>
    ast.isTaggedTemplateExpression(node) ? node.template : node,
  );
  return [
    ...readStyleObjects(value, reader, follow),
    ...sheets
      .filter(({ node }) => node && templates.includes(node))
      .flatMap(({ declarations }) => declarations.filter(({ classNames }) => classNames.length === 0)),
  ];
}

/** An object among classes may as well hold conditions. */
function isStyling({ at }: Declaration): boolean {
  return at === undefined || isStyleObject(at.node.parent);
}

/** What the attempt's own sheets declare for the classes that a value names, plainly or through a CSS module. */
function readClasses(value: Located, { code, follow, sheets }: Styles): Declaration[] {
  const names = classTexts(value, follow).flatMap(({ node }) => templateText(node, ' ')?.split(/\s+/) ?? []);
  const members = moduleMembers(value, code);
  return sheets.flatMap(({ file, declarations }) => {
    const wanted = [
      ...(file.endsWith('.module.css') ? [] : names),
      ...members.filter(({ sheet }) => sheet === posix.normalize(file)).map(({ name }) => name),
    ];
    return declarations.filter(({ classNames }) => classNames.some((name) => wanted.includes(name)));
  });
}

function classTexts(value: Located, follow: Follow): Located[] {
  const found = new Map(follow(value).map((each) => [each.node, each]));
  for (const { tree, node } of found.values()) {
    for (const { expression } of ast.isTemplateExpression(node) ? node.templateSpans : []) {
      for (const each of follow({ tree, node: expression })) found.set(each.node, each);
    }
  }
  return [...found.values()];
}

function moduleMembers(value: Located, code: Code): { sheet: string; name: string }[] {
  const members: { sheet: string; name: string }[] = [];
  const values = new Map([[value.node, value]]);
  for (const { tree, node: whole } of values.values()) {
    for (const node of tree.within(whole).filter(isReference)) {
      const definition = code.definitionOf(node.text, { tree, node });
      if (definition) values.set(definition.node, definition);
      const { parent } = node;
      const name = ast.isElementAccessExpression(parent)
        ? stringOf(parent.argumentExpression)
        : nameOf(parent);
      const source = [...tree.file.statements]
        .filter(ast.isImportDeclaration)
        .find(
          ({ importClause }) =>
            importClause && tree.within(importClause).some((each) => nameOf(each) === node.text),
        );
      const specifier = source && stringOf(source.moduleSpecifier);
      if (name && specifier) members.push({ sheet: posix.join(posix.dirname(tree.path), specifier), name });
    }
  }
  return members;
}

/** Utility classes such as `w-[320px]`. Brackets before a colon hold a condition. */
function arbitraryValues(text: Located): Literal[] {
  const values = [...(templateText(text.node, ' ') ?? '').matchAll(/\[(?:[\w-]+:)?([^\]\s]+)\](?!:)/g)];
  const found = values.flatMap(({ 1: value = '', index }) =>
    findRawValues('', value.replaceAll('_', ' '), 'library').map((each) => ({
      ...each,
      offset: index + each.offset,
    })),
  );
  return literalsIn(text, found);
}
