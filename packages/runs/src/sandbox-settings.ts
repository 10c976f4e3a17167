/** What a confined command may reach besides the system's programs, its working folder and its home. */
export interface SandboxSettings {
  /** `auto` confines commands where bubblewrap works, and `required` refuses to run them elsewhere. */
  readonly mode: 'auto' | 'required' | 'off';
  /** Absolute paths to show read-only. With `from`, that folder is shown at the path instead of what is there. */
  readonly readable?: readonly (string | { readonly path: string; readonly from: string })[];
  readonly writable?: readonly string[];
  /** Absolute paths that stay out of reach even inside something that is shown. A path shown inside one still shows. */
  readonly hidden?: readonly string[];
  /** Leaves the machine's files as they are, apart from `hidden`, and hides only its processes. For build scripts. */
  readonly seesMachine?: boolean;
}

/** A relative path would hide or show the wrong thing without a word, so it is refused even where nothing is confined. */
export function checkSandboxSettings({
  mode,
  readable = [],
  writable = [],
  hidden = [],
}: SandboxSettings): void {
  if (!['auto', 'required', 'off'].includes(mode)) {
    throw new Error(
      `Expected the sandbox's mode to be auto, required or off, but got ${JSON.stringify(mode)}.`,
    );
  }
  const shown = readable.flatMap((entry) => (typeof entry === 'string' ? entry : [entry.path, entry.from]));
  for (const path of [...shown, ...writable, ...hidden]) {
    if (typeof path !== 'string' || !path.startsWith('/')) {
      throw new Error(`Expected an absolute path for the sandbox, but got ${JSON.stringify(path)}.`);
    }
  }
}
