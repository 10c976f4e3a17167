import type { ExportedType, LibraryTypes } from '@vibegate/signature';
import type { Checker, Type } from 'typescript/async';
import { withExports, type Library } from './library.ts';
import { describeProps, propsTypesOf, shapesOf, signaturesOf } from './props.ts';

// Where each component has a thousand style props, only those that the messages name are worth the wait.
const MOST_PROPS = 150_000;
const COMPONENTS_AT_ONCE = 25;

interface Described {
  readonly exported: ExportedType;
  /** Left out unless it may be a component. */
  readonly type?: Type;
}

/** The library's types as the compiler prints them, in as much detail as reading these messages calls for. */
export function describeTypes(library: Library, messages: readonly string[]): Promise<LibraryTypes> {
  const text = messages.join('\n');
  return withExports(library, async (checker, live) => {
    const all = await Promise.all(
      live.map(async ({ specifier, name, symbol, isValue }): Promise<Described> => {
        const type = isValue ? await checker.getTypeOfSymbol(symbol) : undefined;
        const parameters = type ? await printParameters(checker, type) : [];
        const isComponent = parameters.length > 0 && /^[A-Z]/.test(name);
        return { exported: { specifier, name, parameters }, ...(isComponent && { type }) };
      }),
    );
    const isNamed = ({ exported: { name, parameters } }: Described): boolean =>
      [`${name}Props`, ...parameters.map((type) => type.replace(/<.*/s, ''))].some((word) =>
        text.includes(word),
      );
    const namesValue = messages.some(
      (message) => message.startsWith("Type '") && !message.includes('IntrinsicAttributes'),
    );
    const wanted = namesValue && (await hasFewProps(checker, all)) ? all : all.filter(isNamed);

    const exports = await Promise.all(
      all.map(async (each) => {
        if (!each.type || !wanted.includes(each)) return each.exported;
        const shapes = await shapesOf(checker, await propsTypesOf(checker, each.type));
        if (shapes.some(({ acceptsAnyName }) => acceptsAnyName)) return each.exported;
        return { ...each.exported, props: await describeProps(checker, shapes) };
      }),
    );
    return { package: library.name, exports };
  });
}

async function printParameters(checker: Checker, type: Type): Promise<string[]> {
  const printed = (await signaturesOf(type)).flatMap((signature) =>
    signature.parameters.map(async (_, index) =>
      checker.typeToString(await checker.getParameterType(signature, index)),
    ),
  );
  return Promise.all(printed);
}

async function hasFewProps(checker: Checker, all: readonly Described[]): Promise<boolean> {
  const types = all.flatMap(({ type }) => type ?? []);
  let count = 0;
  for (let done = 0; done < types.length; done += COMPONENTS_AT_ONCE) {
    const batch = types.slice(done, done + COMPONENTS_AT_ONCE);
    const shapes = await Promise.all(
      batch.map(async (type) => shapesOf(checker, await propsTypesOf(checker, type))),
    );
    count += shapes.flat().reduce((sum, { props }) => sum + props.size, 0);
    if ((count / (done + batch.length)) * types.length > MOST_PROPS) return false;
  }
  return true;
}
