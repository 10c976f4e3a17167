import { formatSignature, type Finding } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Diagnostic } from 'typescript/async';
import { wholeMessage, type Compilation } from '../compiler/compiler.ts';
import { findElementFaults } from './element-faults.ts';
import { findImportFault, type Fault } from './import-faults.ts';
import { locate, type Site } from './locate.ts';
import { findOrigin, type Scope } from './origin.ts';
import { ancestors, descendants } from './syntax.ts';

interface Complaint {
  readonly diagnostic: Diagnostic;
  readonly node: ast.Node;
  readonly site: Site;
}

type ExplainedFault = Fault & { readonly diagnostic: Diagnostic };

const EVIDENCE_LIMIT = 600;

/** Turns one file's diagnostics into findings. Signatures come from the syntax tree and types, not from wording. */
export async function toFindings(
  scope: Scope & Pick<Compilation, 'tidy'>,
  { path, file }: Compilation['sources'][number],
  diagnostics: readonly Diagnostic[],
): Promise<Finding[]> {
  const byElement = new Map<ast.JsxOpeningLikeElement, Complaint[]>();
  const faults: ExplainedFault[] = [];
  for (const diagnostic of diagnostics) {
    const node = ast.getTokenAtPosition(file, diagnostic.pos);
    const site = locate(node, diagnostic);
    const complaint = { diagnostic, node, site };
    if (site.kind === 'element') {
      byElement.set(site.element, [...(byElement.get(site.element) ?? []), complaint]);
    } else faults.push({ ...(await explain(scope, complaint)), diagnostic });
  }
  for (const [element, complaints] of byElement) {
    faults.push(...(await explainElement(scope, element, complaints)));
  }

  return faults
    .map(({ parts, about, node, diagnostic }) => ({
      file: path,
      line: file.getLineAndCharacterOfPosition('prop' in parts ? node.getStart() : diagnostic.pos).line + 1,
      code: `TS${diagnostic.code}`,
      signature: formatSignature(parts),
      message: scope.tidy(wholeMessage(diagnostic)),
      evidence: node.getText().slice(0, EVIDENCE_LIMIT),
      about,
    }))
    .toSorted((left, right) => left.line - right.line);
}

async function explain(scope: Scope, complaint: Complaint): Promise<Fault> {
  const { diagnostic, node, site } = complaint;
  if (site.kind === 'annotated') return explainAnnotated(scope, complaint, site.type);
  if (site.kind !== 'call') return (await findImportFault(scope, node, diagnostic)) ?? otherFault(complaint);
  const about = await findOrigin(scope, site.call.expression);
  if (about) return { parts: { kind: 'bad-call', name: about.name }, about, node: site.call };
  return otherFault(complaint, site.call.expression);
}

/** A value that does not fit one of the library's types is named after that type, not after the agent's variable. */
async function explainAnnotated(scope: Scope, complaint: Complaint, type: ast.TypeNode): Promise<Fault> {
  const fault = otherFault(complaint);
  for (const name of descendants(type).filter(ast.isIdentifier)) {
    const about = await findOrigin(scope, name);
    if (about) {
      return {
        ...fault,
        about,
        parts: { kind: 'other', prefix: `TS${complaint.diagnostic.code}`, subject: about.name },
      };
    }
  }
  return fault;
}

async function explainElement(
  scope: Scope,
  element: ast.JsxOpeningLikeElement,
  complaints: readonly Complaint[],
): Promise<ExplainedFault[]> {
  const about = await findOrigin(scope, element.tagName);
  const blamed = new Set(complaints.flatMap((complaint) => blamedProp(complaint) ?? []));
  const faults = about ? await findElementFaults(scope.checker, element, blamed) : [];
  const [first] = complaints;
  if (!about || !first || faults.length === 0) {
    return complaints.map((each) => ({
      ...otherFault(each, element.tagName),
      about,
      diagnostic: each.diagnostic,
    }));
  }
  return faults.map(({ kind, prop, node }) => ({
    parts: { kind, component: about.name, prop },
    about,
    node,
    diagnostic: (complaints.find((each) => blamedProp(each) === prop) ?? first).diagnostic,
  }));
}

function blamedProp({ site }: Complaint): string | undefined {
  return site.kind === 'element' ? site.prop : undefined;
}

/** Named after the identifier at fault, or else the declaration it is in: never a line, path or printed type. */
function otherFault({ diagnostic, node }: Complaint, subject: ast.Node = node): Fault {
  const name = ast.isPropertyAccessExpression(subject) ? subject.name : subject;
  const declaration = ancestors(node).find(
    (each) => ast.isVariableDeclaration(each) || ast.isFunctionDeclaration(each),
  );
  const symbol = [name, declaration?.name].find((each) => each && ast.isIdentifier(each))?.getText();
  return {
    parts: { kind: 'other', prefix: `TS${diagnostic.code}`, subject: symbol || 'file' },
    about: null,
    node: ancestors(node)[1] ?? node,
  };
}
