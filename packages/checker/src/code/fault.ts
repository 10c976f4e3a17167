import type { LibraryExport, SignatureParts } from '@vibegate/signature';
import type * as ast from 'typescript/ast';
import type { Diagnostic } from 'typescript/async';
import type { PropFault } from './element-faults.ts';
import type { Site } from './locate.ts';

/** A diagnostic, with the token that it starts at and the construct that it is about. */
export interface Complaint {
  readonly diagnostic: Diagnostic;
  readonly node: ast.Node;
  readonly site: Site;
}

/** A finding that still has its syntax. */
export interface Fault {
  readonly parts: SignatureParts;
  readonly about: LibraryExport | null;
  readonly node: ast.Node;
  readonly diagnostic: Diagnostic;
  readonly unsettled?: PropFault['unsettled'];
}
