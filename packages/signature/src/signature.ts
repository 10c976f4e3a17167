export type SignatureParts =
  | { readonly kind: 'unknown-module'; readonly specifier: string }
  | { readonly kind: 'unknown-export'; readonly specifier: string; readonly name: string }
  | {
      readonly kind: 'unknown-prop' | 'missing-prop' | 'bad-prop-value';
      readonly component: string;
      readonly prop: string;
    }
  | { readonly kind: 'bad-call'; readonly name: string }
  | { readonly kind: 'other'; readonly prefix: string; readonly subject: string };

export function formatSignature(parts: SignatureParts): string {
  switch (parts.kind) {
    case 'unknown-module':
      return `${parts.kind}:${parts.specifier}`;
    case 'unknown-export':
      return `${parts.kind}:${parts.specifier}#${parts.name}`;
    case 'bad-call':
      return `${parts.kind}:${parts.name}`;
    case 'other':
      return `${parts.prefix}:${parts.subject}`;
    default:
      return `${parts.kind}:${parts.component}.${parts.prop}`;
  }
}

/** Any `PREFIX:SUBJECT` that is not one of the library kinds, such as `TS2304:formatDate`, is `other`. */
export function parseSignature(signature: string): SignatureParts {
  const colon = signature.indexOf(':');
  if (colon < 1) throw malformed(signature, 'KIND:SUBJECT');
  const kind = signature.slice(0, colon);
  const subject = signature.slice(colon + 1);

  switch (kind) {
    case 'unknown-module':
      return { kind, specifier: subject };
    case 'unknown-export': {
      const [specifier, name] = splitAtLast(subject, '#') ?? [];
      if (!specifier || !name) throw malformed(signature, `${kind}:SPECIFIER#NAME`);
      return { kind, specifier, name };
    }
    case 'unknown-prop':
    case 'missing-prop':
    case 'bad-prop-value': {
      const [component, prop] = splitAtLast(subject, '.') ?? [];
      if (!component || !prop) throw malformed(signature, `${kind}:COMPONENT.PROP`);
      return { kind, component, prop };
    }
    case 'bad-call':
      return { kind, name: subject };
    default:
      return { kind: 'other', prefix: kind, subject };
  }
}

/** Whether it takes a browser to see it: a `runtime:`, `a11y:` or `probe:` signature. */
export function isRenderSignature(signature: string): boolean {
  return /^(runtime|a11y|probe):/.test(signature);
}

function splitAtLast(text: string, separator: string): [string, string] | undefined {
  const index = text.lastIndexOf(separator);
  return index === -1 ? undefined : [text.slice(0, index), text.slice(index + 1)];
}

function malformed(signature: string, shape: string): Error {
  return new Error(`Expected a signature of the form ${shape}, but got "${signature}".`);
}
