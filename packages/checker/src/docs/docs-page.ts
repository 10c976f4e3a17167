/** What one page of docs claims, whatever form it was written in. Lines count from 1, in the page's source. */
export interface DocsPage {
  readonly exports: readonly DocumentedExport[];
  readonly imports: readonly Snippet[];
  readonly examples: readonly Example[];
  readonly headings?: readonly ApiHeading[];
  readonly lists?: readonly NameList[];
  /** The lines of the examples that are wrong on purpose. */
  readonly counterexamples?: readonly number[];
}

/** A heading that presents a function, a constructor or a member, such as `client.close()`. */
export interface ApiHeading {
  /** The word before the dot, if there is one. */
  readonly owner: string | undefined;
  readonly name: string;
  readonly isMember: boolean;
  /** The line of the heading that it stands under. */
  readonly section: number;
  readonly quote: string;
  readonly line: number;
}

/** Names that a page lists together, which may be the options of some export. */
export interface NameList {
  /** The headings that it stands under, outermost first. */
  readonly titles: readonly string[];
  readonly names: readonly ListedName[];
}

export interface ListedName {
  readonly name: string;
  readonly quote: string;
  readonly line: number;
}

/** Something on a page that was not compared. A `doubt` is an error that may not be the docs' fault. */
export interface PassedOver {
  readonly kind:
    | 'sketch'
    | 'counterexample'
    | 'unrelated'
    | 'heading'
    | 'option'
    | 'history'
    | 'unbuilt'
    | 'doubt';
  readonly line: number;
  readonly signature?: string;
  readonly message?: string;
}

export interface DocumentedExport {
  readonly name: string;
  readonly line: number;
  /** The import path that the page gives for it, apart from any import statement. */
  readonly importPath?: { readonly specifier: string; readonly line: number };
  /** Null when the page lists none. */
  readonly props: readonly DocumentedProp[] | null;
}

export interface DocumentedProp {
  readonly name: string;
  readonly type: string | undefined;
  readonly isRequired: boolean;
  /** The entry as the page has it. */
  readonly quote: string;
  readonly line: number;
}

export interface Snippet {
  readonly code: string;
  readonly line: number;
}

export interface Example extends Snippet {
  readonly isJavaScript: boolean;
  /** Its caption says that it ends in an error, so a wrong value in it may be meant. */
  readonly isSaidToFail?: boolean;
  /** False when the code was built from pieces, so that its lines are not the source's. */
  readonly keepsLines: boolean;
}

/** A place where the docs contradict the types. */
export interface Drift {
  /** What an agent that followed the docs would get. */
  readonly signature: string;
  readonly reason: string;
  /** The docs' own words; null when the fault is something they leave out. */
  readonly quote: string | null;
  /** The line in the page. */
  readonly line: number;
  /** What the compiler said of an example. */
  readonly message?: string;
  /** The option or member that an example uses and the types lack. */
  readonly absent?: string;
}
