import { withExports, type Library } from './library.ts';
import { describeModule } from './module-shape.ts';
import { UNTYPED } from './own-types.ts';

/** False where all that the library exports is `any`, which agrees with any docs. */
export async function hasTypes(library: Library): Promise<boolean> {
  const verdicts = await withExports(library, (checker, exports) =>
    Promise.all(
      exports.map(
        async ({ symbol, isValue }) => !isValue || !((await checker.getTypeOfSymbol(symbol)).flags & UNTYPED),
      ),
    ),
  );
  // `export =` gives a module no named exports.
  return verdicts.length > 0
    ? verdicts.includes(true)
    : (await describeModule(library, library.name)).names.size > 0;
}
