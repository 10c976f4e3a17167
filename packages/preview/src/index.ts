export { openBrowser } from './open-browser.ts';
export { probeSchema, type Probe } from './probe/probe.ts';
export { renderFiles, type RenderedFiles, type RenderOptions } from './render-files.ts';
export type { Browser, BrowserSettings, PageRequest, Rendering, Site, SiteSettings } from './rendering.ts';
