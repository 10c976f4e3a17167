export { findPages } from './find-pages.ts';
export { openBrowser } from './open-browser.ts';
export { probeSchema, type Probe } from './probe/probe.ts';
export type { Browser, BrowserSettings, PageRequest, Rendering, Site, SiteSettings } from './rendering.ts';
