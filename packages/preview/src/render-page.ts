import type { Chromium } from './browser/keep-chromium.ts';
import { layOver } from './bundle/attempt-files.ts';
import { buildPage, type SiteParts } from './bundle/page-bundle.ts';
import { buildFindings } from './findings/build-findings.ts';
import { exportAt } from './findings/library-imports.ts';
import { createLocator } from './findings/locator.ts';
import { visitFindings } from './findings/visit-findings.ts';
import { NotMeasurableError } from './not-measurable.ts';
import { servePage } from './page/serve-page.ts';
import { visit, type Visit, type VisitOptions } from './page/visit.ts';
import type { PageRequest, Rendered } from './rendering.ts';

export interface RenderOptions extends Omit<VisitOptions, 'origin' | 'probe'> {
  readonly chromium: Chromium;
  readonly site: SiteParts;
  readonly port: number;
}

type Result = Omit<Rendered, 'status' | 'screenshots'> & Pick<Visit, 'screenshots' | 'content'>;

/** Throws when nothing can be said about the page. */
export async function renderPage(request: PageRequest, options: RenderOptions): Promise<Result> {
  const { chromium, site, port } = options;
  const files = layOver(site.project.root, request);
  if (!files.has(files.entry)) {
    throw new NotMeasurableError(`Expected ${request.entry} among the attempt's files, but it is not there.`);
  }
  const bundle = await buildPage(site, files, request.folder === undefined);
  if ('errors' in bundle) {
    const findings = buildFindings(site, files, bundle.errors);
    return { findings, isShown: false, passedSteps: [], screenshots: new Map(), content: [] };
  }

  await using server = await servePage(port, new Map([...site.shared.assets, ...bundle.assets]));
  const seen = await visitWithRetry(chromium, { ...options, origin: server.origin, probe: request.probe });
  const locator = createLocator(site.project, files, bundle.assets, (path, line, column) =>
    exportAt(site.library, files.text(path), line, column),
  );
  // What a hang cut short was not measured, and `isShown` is how a caller knows.
  const isShown = seen.isShown && seen.ending.kind === 'done';
  return {
    findings: visitFindings(isShown ? seen : { ...seen, violations: [], probe: undefined }, locator),
    isShown,
    passedSteps: (isShown && seen.probe?.passed) || [],
    screenshots: seen.screenshots,
    content: seen.content,
  };
}

/** The system may end a tab or the browser for reasons of its own, so a page is blamed only for a second crash. */
async function visitWithRetry(chromium: Chromium, options: VisitOptions): Promise<Visit> {
  const once = (): Promise<Visit> => chromium.use((browser) => visit(browser, options));
  const first = await once().catch((error: unknown) => {
    if (error instanceof NotMeasurableError) throw error;
  });
  if (first && first.ending.kind !== 'crash') return first;
  const second = await once();
  if (!first && second.ending.kind === 'crash') {
    throw new NotMeasurableError('The browser failed, and then the tab.');
  }
  return second;
}
