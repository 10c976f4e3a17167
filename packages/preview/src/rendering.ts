import type { Run } from '@vibegate/runs';
import type { Finding } from '@vibegate/signature';
import type { Probe } from './probe/probe.ts';

/** One Chromium, shared by every page of a night. */
export interface Browser extends AsyncDisposable {
  /** Such as `Chromium 156.0.8078.159`. */
  readonly version: string;
  /** Throws, saying what to mend, unless the set-up can show a page that is known to be good. */
  openSite(settings: SiteSettings): Promise<Site>;
}

export interface BrowserSettings {
  /** The program. Left out, it is `VIBEGATE_BROWSER`, or else a Chromium or Chrome on PATH. */
  readonly path?: string;
}

/** What a target's pages have in common. */
export interface SiteSettings {
  /** A folder with the starter's files, its `tsconfig.json` and `node_modules`. */
  readonly project: string;
  /** The package that findings may be about, or null for none. */
  readonly library: string | null;
  /** A module that imports the styles, and may export by default a component that wraps each page. Its packages are the project's. */
  readonly setup?: string;
  /** How long a page may keep the processor without a break before it counts as hung: 10 s by default. */
  readonly timeoutMs?: number;
}

export interface Site extends AsyncDisposable {
  /** Changes with whatever could change a finding, but for the project and the page: the browser, axe and the set-up. */
  readonly fingerprint: string;
  render(page: PageRequest, run: Pick<Run, 'reservePort' | 'screenshotFolder'>): Promise<Rendering>;
}

export interface PageRequest {
  /** What the agent wrote, by path in the project. */
  readonly files: Readonly<Record<string, string>>;
  /** The file that exports the page. */
  readonly entry: string;
  /** A folder with more of the attempt's files, which is read as though it were laid over the project. */
  readonly folder?: string;
  readonly probe?: Probe;
}

export type Rendering = Rendered | NotRendered;

export interface Rendered {
  readonly status: 'measured';
  /** With `runtime:`, `a11y:` and `probe:` signatures. */
  readonly findings: readonly RenderFinding[];
  /** False when the page did not build, threw at once, hung or stayed blank. Neither axe nor the probe then says anything. */
  readonly isShown: boolean;
  /** The signatures of the probe's steps that passed. A step after one that failed is not tried. */
  readonly passedSteps: readonly string[];
  /** Their names in the run's screenshot folder: `desktop.png` and `phone.png`. */
  readonly screenshots: readonly string[];
}

/** The fault is the browser's or the machine's, so nothing is known about the page. */
export interface NotRendered {
  readonly status: 'unmeasured';
  readonly reason: string;
}

export interface RenderFinding extends Finding {
  /** axe's own rating, for an `a11y:` finding. */
  readonly impact?: 'minor' | 'moderate' | 'serious' | 'critical';
}
