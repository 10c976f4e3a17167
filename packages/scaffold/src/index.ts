export { scaffold, type Scaffolding, type ScaffoldOptions } from './scaffold.ts';
