import * as ast from 'typescript/ast';
import { parseSignature, type Finding } from '@vibegate/signature';
import type { Survey } from './survey.ts';
import type { Breach } from './tally.ts';

/** The compiler blames `<Card.Head>` and `</Card.Head>` alike, but they are one element. */
export function withoutClosingTags({ checked, code }: Survey): Finding[] {
  const closings = code.trees.flatMap((tree) =>
    tree.nodes
      .filter(ast.isJsxClosingElement)
      .map(({ tagName }) => ({ ...tree.placeOf(tagName), name: tagName.getText() })),
  );
  const openings = code.trees.flatMap((tree) =>
    tree.nodes
      .filter(ast.isJsxOpeningLikeElement)
      .map(({ tagName }) => ({ ...tree.placeOf(tagName), name: tagName.getText() })),
  );
  return checked.findings.filter((finding) => {
    if (breachOf(finding)?.rule !== 'wrong-import') return true;
    const isHere = ({ file, line, name }: (typeof closings)[number]): boolean =>
      file === finding.file && line === finding.line && `${name}.`.startsWith(`${finding.evidence}.`);
    if (!closings.some(isHere)) return true;
    const same = checked.findings.filter(
      ({ file, line, signature }) =>
        file === finding.file && line === finding.line && signature === finding.signature,
    );
    return same.indexOf(finding) < openings.filter(isHere).length;
  });
}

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
