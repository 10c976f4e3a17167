// Lantern needs no provider, so its set-up has no default export.
import './lantern.css';
