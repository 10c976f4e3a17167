// Lantern needs no provider, so its set-up has no default export.
// oxlint-disable-next-line import/no-unassigned-import
import './lantern.css';
