import type { Checker, CheckResult, ParsedAttempt } from '@vibegate/checker';
import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { TypeFlags } from 'typescript/async';
import type { Follow } from '../styling/follow.ts';
import { readCode, type Code, type Located } from '../syntax/code.ts';
import { calleeName, stringOf } from '../syntax/expressions.ts';
import { quote, type Declaration, type Literal, type Quote } from './declarations.ts';
import { isStyled, readElementCss, readLooseStyles } from './element-css.ts';
import { createValueFollower } from './followers.ts';
import { isWithin } from './properties.ts';
import { createIsLive } from './reach.ts';
import { findRendered, type Rendered } from './rendered.ts';
import { findSheetImports, type SheetImport } from './sheet-imports.ts';
import type { Files } from './source-text.ts';
import { readStyleSheets } from './style-sheets.ts';

/** What the rules and the weighing of claims need to know of an attempt. It is the same under any settings. */
export interface Survey {
  readonly checked: CheckResult;
  readonly code: Code;
  readonly elements: readonly SurveyedElement[];
  /** Each hard-coded value once, with the first of the library's components that it styles. */
  readonly literals: readonly (Literal & { readonly component: string | null })[];
  /** The library's exports that are rendered or called, outside dead code. */
  readonly invoked: readonly string[];
  readonly sheetImports: readonly SheetImport[];
  /** The library's components that `createElement` is given cast or untyped props for. */
  readonly unseen: readonly string[];
}

export interface SurveyedElement extends Quote, Pick<Rendered, 'name' | 'tag' | 'origin' | 'isAdopted'> {
  /** The last line of its opening tag. */
  readonly endLine: number;
  readonly isStyled: boolean;
  /** The props that the answer writes in a spread object, and that the component lacks. */
  readonly strays: readonly (Quote & { readonly name: string })[];
  readonly props: readonly (Quote & { readonly name: string; readonly values: readonly string[] })[];
  /** `cited` is the declaration where it stands on the element, and otherwise the attribute that brings it. */
  readonly css: readonly { readonly declaration: Declaration; readonly cited: Quote }[];
}

export async function survey(checker: Pick<Checker, 'inspect'>, files: Files): Promise<Survey> {
  const { checked, value } = await checker.inspect(files, (attempt) => read(attempt, files));
  return { checked, ...value };
}

async function read(
  { sources, types, originOf, strayPropsOf }: ParsedAttempt,
  files: Files,
): Promise<Omit<Survey, 'checked'>> {
  const code = readCode(sources);
  const follow = createValueFollower(code);
  const isLive = createIsLive(code);
  const callees = code.trees.flatMap((tree) =>
    tree.nodes
      .filter((node) => ast.isCallExpression(node) || ast.isNewExpression(node))
      .map(({ expression }) => ({ tree, node: expression })),
  );
  const [rendered, sheets, called] = await Promise.all([
    findRendered(code, follow, originOf),
    readStyleSheets(code, files, follow),
    Promise.all(callees.filter(isLive).map(({ node }) => originOf(node))),
  ]);
  const strays = await Promise.all(rendered.map((element) => findStrays(element, strayPropsOf)));
  const styles = { code, follow, sheets };
  const literals = new Map<string, Survey['literals'][number]>();
  const note = (found: readonly Literal[], origin: LibraryExport | null): void => {
    for (const each of found) {
      if (!literals.get(each.id)?.component) {
        literals.set(each.id, { ...each, component: origin?.name ?? null });
      }
    }
  };
  const elements = rendered.map((element, index) => {
    const { applied, literals: found } = readElementCss(element, styles);
    note(found, element.origin);
    const css = applied.map(({ declaration, site }) => ({
      declaration,
      cited: quote(declaration.at && isWithin(declaration.at, site) ? declaration.at : site),
    }));
    return { ...describe(element, follow), css, strays: strays[index] ?? [] };
  });
  for (const each of [...readLooseStyles(styles), ...sheets.flatMap(({ declarations }) => declarations)]) {
    note(each.literals, null);
  }
  return {
    code,
    elements,
    literals: [...literals.values()],
    unseen: await findUnseen(rendered, types),
    invoked: [...rendered.filter(isLive).map(({ origin }) => origin), ...called].flatMap(
      (each) => each?.name ?? [],
    ),
    sheetImports: findSheetImports(code),
  };
}

/** What a hook or a helper of some package returns is not the answer's doing. */
async function findStrays(
  { node, origin, inputs }: Rendered,
  strayPropsOf: ParsedAttempt['strayPropsOf'],
): Promise<SurveyedElement['strays']> {
  const spread = inputs.filter(({ site }) => !ast.isJsxAttribute(site.node));
  if (!origin || spread.length === 0 || !ast.isJsxOpeningLikeElement(node)) return [];
  return (await strayPropsOf(node)).flatMap((name) => {
    const input = spread.findLast((each) => each.name === name);
    return input ? [{ ...quote(input.site), name }] : [];
  });
}

async function findUnseen(rendered: readonly Rendered[], types: ParsedAttempt['types']): Promise<string[]> {
  const names = await Promise.all(
    rendered.map(async ({ tree, node, origin, inputs }) => {
      if (!origin || !ast.isCallExpression(node) || calleeName(node) !== 'createElement') return [];
      const given = [...node.arguments].slice(0, 2);
      const values = [...given, ...inputs.flatMap(({ value }) => value?.node ?? [])];
      const isCast = given.some((each) =>
        tree.within(each).some((part) => ast.isAsExpression(part) && part.type.getText() !== 'const'),
      );
      const isUntyped = (await types.getTypeAtLocation(values)).some(({ flags }) => flags & TypeFlags.Any);
      return isCast || isUntyped ? [origin.name] : [];
    }),
  );
  return names.flat();
}

function describe(element: Rendered, follow: Follow): Omit<SurveyedElement, 'css' | 'strays'> {
  const { tree, node, name, tag, origin, isAdopted, inputs } = element;
  const valuesOf = (value: Located | undefined): string[] =>
    value ? follow(value).flatMap((each) => stringOf(each.node) ?? []) : [];
  return {
    ...quote(element),
    ...(ast.isJsxOpeningLikeElement(node) && { evidence: `<${name}` }),
    endLine: tree.file.getLineAndCharacterOfPosition(node.end).line + 1,
    name,
    tag,
    origin,
    isAdopted,
    isStyled: isStyled(element),
    props: inputs.map((input) => ({ ...quote(input.site), name: input.name, values: valuesOf(input.value) })),
  };
}
