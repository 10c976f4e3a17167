import { expect, test } from 'vitest';
import { inferFindings } from './index.ts';

const prop = (name, type, isRequired = false) => ({ name, type, isRequired });
const SIZE = prop('size', 'AvatarSize | undefined');
const LIBRARY = {
  package: 'ui',
  exports: [
    {
      name: 'Toast',
      parameters: ['ToastProps'],
      props: [prop('body', 'string', true), prop('type', '"info" | "error"', true)],
    },
    {
      name: 'Row',
      parameters: ['StackOptions'],
      props: [prop('gap', 'number'), prop('source', 'Source<T>')],
    },
    { name: 'Avatar', parameters: ['AvatarProps'], props: [SIZE] },
    { name: 'AvatarGroup', parameters: ['AvatarGroupProps'], props: [SIZE, prop('source', 'Source<T>')] },
    { name: 'usePages', parameters: ['PagesConfig<T>'] },
    ...['AvatarSize', 'PagesConfig', 'Source', 'Card'].map((name) => ({ name, parameters: [] })),
  ].map((each) => ({ specifier: 'ui', ...each })),
};
const error = (text, file = 'a.tsx') => ({
  file,
  line: 1,
  code: text.split(': ')[0],
  message: text.replace(/^\w+: /, ''),
});
const signaturesOf = (text, library?) =>
  inferFindings([error(text)], library).map(({ signature }) => signature);
const rejected = (given, props) =>
  `TS2322: Type '${given}' is not assignable to type 'IntrinsicAttributes & ${props}'.`;

test.each([
  [
    "TS2307: Cannot find module 'ui/Nope' or its corresponding type declarations.",
    ['unknown-module:ui/Nope'],
  ],
  [`TS2305: Module '"ui"' has no exported member 'Nope'.`, ['unknown-export:ui#Nope']],
  [`TS2724: '"ui"' has no exported member named 'Tost'. Did you mean 'Toast'?`, ['unknown-export:ui#Tost']],
  [
    `${rejected('{ a: 1; b: 1; }', 'ToastProps')}\n  Property 'a' does not exist on type 'IntrinsicAttributes & ToastProps'.`,
    ['unknown-prop:Toast.a'],
  ],
  [
    "TS2741: Property 'body' is missing in type '{}' but required in type 'ToastProps'.",
    ['missing-prop:Toast.body'],
  ],
  [
    "TS2740: Type '{}' is missing the following properties from type 'ToastProps': body, type, and 3 more.",
    ['missing-prop:Toast.body', 'missing-prop:Toast.type'],
  ],
  [
    "TS2322: Type '{ type: {}; }' is not assignable to type 'ToastProps'.\n  Types of property 'type' are incompatible.\n    Property 'a' is missing in type '{}' but required in type 'Kind'.",
    ['bad-prop-value:Toast.type'],
  ],
  [rejected('{ a: 1; }', 'ToastProps'), ['TS2322:Toast']],
  ["TS2304: Cannot find name 'formatDate'.", ['TS2304:formatDate']],
  ["TS2339: Property 'isOpen' does not exist on type 'Dialog'.", ['TS2339:isOpen']],
  ["TS2322: Type 'string' is not assignable to type 'number'.", ['TS2322:unknown']],
  ['TS2554: Expected 1 arguments, but got 0.', ['TS2554:unknown']],
])('with no types, %j gives %j', (text, signatures) => {
  expect(signaturesOf(text)).toEqual(signatures);
});

test.each([
  [
    rejected('{ a: (b: { c: 1; }) => void; "data-id": ";"; key: 1; type: "info"; d?: 1; }', 'ToastProps'),
    ['unknown-prop:Toast.a', 'unknown-prop:Toast.d', 'missing-prop:Toast.body'],
  ],
  [rejected('{ a: 1; ... 4 more ...; type: "info"; }', 'ToastProps'), ['unknown-prop:Toast.a']],
  [rejected('{ padding: 1; }', 'StackOptions'), ['unknown-prop:Row.padding']],
  ["TS2741: Property 'id' is missing in type '{}' but required in type 'MineProps'.", ['TS2741:id']],
  [`TS2322: Type '"md"' is not assignable to type 'AvatarSize | undefined'.`, ['bad-prop-value:Avatar.size']],
  [`TS2322: Type '"odd"' is not assignable to type '"error" | "info"'.`, ['bad-prop-value:Toast.type']],
  ["TS2322: Type '{}' is not assignable to type 'Source<unknown>'.", ['TS2322:Source']],
  ["TS2322: Type 'string' is not assignable to type 'number'.", ['TS2322:unknown']],
  [
    "TS2345: Argument of type '{}' is not assignable to parameter of type 'PagesConfig<Todo>'.",
    ['bad-call:usePages'],
  ],
  ["TS2786: 'Card' cannot be used as a JSX component.", ['TS2786:Card']],
])("with the library's types, %j gives %j", (text, signatures) => {
  expect(signaturesOf(text, LIBRARY)).toEqual(signatures);
});

test('an implicit any follows from a failed import in its own file only', () => {
  const implicit = "TS7006: Parameter 'value' implicitly has an 'any' type.";
  const errors = [error("TS2307: Cannot find module 'ui/Nope'."), error(implicit), error(implicit, 'b.tsx')];
  expect(inferFindings(errors, LIBRARY).map(({ about, causedBy }) => [about?.name, causedBy])).toEqual([
    ['Nope', undefined],
    [undefined, 'unknown-module:ui/Nope'],
    [undefined, undefined],
  ]);
});
