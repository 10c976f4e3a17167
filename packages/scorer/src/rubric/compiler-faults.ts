import { parseSignature, type Finding } from '@vibegate/signature';
import type { Breach } from './tally.ts';

/** The breach that a compiler error is, if a rule covers it. A mistake with the answer's own components is none. */
export function breachOf({ file, line, evidence, signature, about }: Finding): Breach | undefined {
  const parts = parseSignature(signature);
  const shared = { file, line, evidence, signature, component: about?.name || null, prop: null };
  switch (parts.kind) {
    case 'unknown-module':
      return { ...shared, rule: 'wrong-import', message: `There is no module ${parts.specifier}.` };
    case 'unknown-export':
      return { ...shared, rule: 'wrong-import', message: `${parts.specifier} has no export ${parts.name}.` };
    case 'unknown-prop':
    case 'bad-prop-value': {
      if (!about) return undefined;
      const { kind, component, prop } = parts;
      const message =
        kind === 'unknown-prop'
          ? `${component} has no prop ${prop}.`
          : `${component}'s ${prop} does not take this value.`;
      return { ...shared, rule: kind, prop, message };
    }
    default:
      return undefined;
  }
}
