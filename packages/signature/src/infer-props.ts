import type { LibraryExport } from './finding.ts';
import { toLibraryExport, type ExportedType, type LibraryTypes } from './library-types.ts';
import { keysOf, namesIn, sameTypeAs } from './printed-type.ts';
import type { SignatureParts } from './signature.ts';

export interface Inference {
  readonly parts: SignatureParts;
  readonly about: LibraryExport | null;
}

type PropFault = readonly [kind: 'unknown-prop' | 'missing-prop' | 'bad-prop-value', prop: string];

const NOT_ASSIGNABLE =
  /Type '(.*?)' (?:is not assignable to|has no properties in common with) type '(.*?)'(?:\.| with)/;
const ONE_MISSING = /Property '(.*?)' is missing in type '(.*?)' but required in type '(.*)'\./;
const MANY_MISSING = /Type '(.*?)' is missing the following properties from type '(.*)': (.*)/;
const UNKNOWN = /Property '(.*?)' does not exist on type '[^']*IntrinsicAttributes/g;
const INCOMPATIBLE = /Types of property '(.*?)' are incompatible/;

/** The faults of an element, from a message that sets what it was given against its component's props. */
export function inferElementFaults(message: string, library: LibraryTypes | undefined): Inference[] {
  const [given, target] = readTypes(message);
  const name = guessComponent(target);
  const component = findComponent(target, name, library);
  // The library's types show that props of this name are not its own.
  if (library?.exports && !component) return [];
  const owner = component?.name ?? name;
  if (owner === undefined) return [];

  const faults = [...statedFaults(message), ...hiddenFaults(given, component)];
  return [...new Map(faults.map((fault) => [fault.join(), fault])).values()].map(([kind, prop]) => ({
    parts: { kind, component: owner, prop },
    about: component ? toLibraryExport(component) : null,
  }));
}

/** A message about one value names only its type, so it tells the prop when just one has that type. */
export function inferBadValue(message: string, { exports = [] }: LibraryTypes): Inference[] {
  const [, target] = readTypes(message);
  const isTelling =
    target.includes('"') || namesIn(target).some((word) => exports.some(({ name }) => name === word));
  if (!isTelling) return [];
  const isTarget = sameTypeAs(target);
  const candidates = exports.flatMap((component) =>
    (component.props ?? []).filter(({ type }) => isTarget(type)).map(({ name }) => ({ component, name })),
  );
  // `AvatarSize` may serve other components too, but it is named after one.
  const namesakes = candidates.filter(({ component, name }) =>
    sameTypeAs(target.toLowerCase())((component.name + name).toLowerCase()),
  );
  const [only, another] = namesakes.length > 0 ? namesakes : candidates;
  if (!only || another) return [];
  const { component, name } = only;
  return [
    {
      parts: { kind: 'bad-prop-value', component: component.name, prop: name },
      about: toLibraryExport(component),
    },
  ];
}

export function readTypes(message: string): [given: string, target: string] {
  const [, given = '', target = ''] =
    NOT_ASSIGNABLE.exec(message) ?? MANY_MISSING.exec(message) ?? ONE_MISSING.exec(message)?.slice(1) ?? [];
  return [given, target];
}

export function guessComponent(propsType: string): string | undefined {
  return namesIn(propsType)
    .map((name) => /^(.+?)(?:Own|Base)?Props$/.exec(name)?.[1])
    .find(Boolean);
}

function findComponent(
  propsType: string,
  guess: string | undefined,
  library: LibraryTypes | undefined,
): ExportedType | undefined {
  const components = library?.exports?.filter(({ name }) => /^[A-Z]/.test(name)) ?? [];
  const isBare = sameTypeAs(propsType.replace('IntrinsicAttributes & ', ''));
  const takers = components.filter(({ parameters }) => parameters.some(isBare));
  const namesake = components.find(({ name, parameters }) => name === guess && parameters.length > 0);
  return namesake ?? (takers.length === 1 ? takers[0] : undefined);
}

function statedFaults(message: string): PropFault[] {
  const unknown = [...message.matchAll(UNKNOWN)].map(([, prop = '']): PropFault => ['unknown-prop', prop]);
  const incompatible = INCOMPATIBLE.exec(message)?.[1];
  // What follows an incompatible property is about that property's value, not about the element.
  if (incompatible !== undefined) return [...unknown, ['bad-prop-value', incompatible]];
  const missing = ONE_MISSING.exec(message)?.[1] ?? MANY_MISSING.exec(message)?.[3] ?? '';
  const names = missing.split(', ').filter((name) => /^[\w$-]+$/.test(name));
  return [...unknown, ...names.map((prop): PropFault => ['missing-prop', prop])];
}

/** The first line prints every prop that was given, so the types show the faults that the message leaves out. */
function hiddenFaults(givenType: string, component: ExportedType | undefined): PropFault[] {
  const given = keysOf(givenType);
  const props = component?.props;
  if (!given || !props) return [];
  const unknown = given.keys.filter(
    (key) => key !== 'key' && !key.includes('-') && !props.some(({ name }) => name === key),
  );
  const missing = props.filter(
    ({ name, isRequired }) => given.isWhole && isRequired && !given.keys.includes(name),
  );
  return [
    ...unknown.map((prop): PropFault => ['unknown-prop', prop]),
    ...missing.map(({ name }): PropFault => ['missing-prop', name]),
  ];
}
