import { formatSignature } from '@vibegate/signature';
import type { Checker, Type } from 'typescript/async';
import type { PropFault } from '../code/element-faults.ts';
import { isKnown, requiredEverywhere, typesOfProp, type Shape } from '../library/props.ts';
import type { DocumentedExport, Drift } from './docs-page.ts';

export async function compareProps(
  checker: Checker,
  shapes: readonly Shape[],
  { name: component, line, props }: DocumentedExport,
): Promise<Drift[]> {
  const drift = (kind: PropFault['kind'], prop: string, reason: string): Drift => {
    const entry = props?.find(({ name }) => name === prop);
    const signature = formatSignature({ kind, component, prop });
    return { signature, reason, quote: entry?.quote ?? null, line: entry?.line ?? line };
  };

  const missing = requiredEverywhere(shapes).flatMap((prop) => {
    const entries = props?.filter(({ name }) => name === prop) ?? [];
    if (entries.some(({ isRequired }) => isRequired)) return [];
    const fault = entries.length > 0 ? 'show it as optional' : 'leave it out';
    return [drift('missing-prop', prop, `The types require \`${prop}\`, but the docs ${fault}.`)];
  });
  const wrong = await Promise.all(
    (props ?? []).map(async ({ name, type }) => {
      if (!isKnown(shapes, name)) {
        return [drift('unknown-prop', name, `The docs list \`${name}\`, which the types do not have.`)];
      }
      const rejected = await findRejectedValues(
        checker,
        await typesOfProp(checker, shapes, name),
        type ?? '',
      );
      const reason = `The docs offer \`${rejected.join(' | ')}\` for \`${name}\`, which the types reject.`;
      return rejected.length > 0 ? [drift('bad-prop-value', name, reason)] : [];
    }),
  );
  return [...missing, ...wrong.flat()];
}

/** Only literals and primitives are compared: a named type in the docs cannot be resolved from the page. */
async function findRejectedValues(
  checker: Checker,
  accepted: readonly Type[],
  documentedType: string,
): Promise<string[]> {
  if (accepted.length === 0) return [];
  const members = await Promise.all(
    topLevelMembers(documentedType).map(async (text) => ({ text, type: await plainType(checker, text) })),
  );
  const rejected = await Promise.all(
    members.map(async ({ text, type }) => {
      if (!type) return [];
      const verdicts = await Promise.all(
        accepted.map(async (target) =>
          checker.isTypeAssignableTo(type, (await checker.getBaseConstraintOfType(target)) ?? target),
        ),
      );
      return verdicts.includes(true) ? [] : [text];
    }),
  );
  return rejected.flat();
}

function topLevelMembers(type: string): string[] {
  const BRACKETED = /\([^()]*\)|\{[^{}]*\}|\[[^[\]]*\]|<[^<>]*>/;
  let flat = type.replaceAll('=>', '⇒');
  while (BRACKETED.test(flat)) flat = flat.replace(BRACKETED, '…');
  // All that follows an arrow is the function's result.
  const members = flat.replace(/⇒.*/s, '').match(/(?:'[^']*'|"[^"]*"|[^|,])+/g) ?? [];
  return members.map((member) => member.trim());
}

async function plainType(checker: Checker, text: string): Promise<Type | undefined> {
  if (/^(?:'[^'…]*'|"[^"…]*")$/.test(text)) {
    return text.includes('...') ? undefined : checker.getStringLiteralType(text.slice(1, -1));
  }
  if (/^-?\d+(\.\d+)?$/.test(text)) return checker.getNumberLiteralType(Number(text));
  if (text === 'string') return checker.getStringType();
  if (text === 'number') return checker.getNumberType();
  // Overloads often split a flag into its two values, so `true` stands for it.
  return text === 'boolean' || text === 'true' ? checker.getTrueType() : undefined;
}
