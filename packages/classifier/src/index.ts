export {
  classify,
  type Classification,
  type DocsEvidence,
  type Evidence,
  type FailureClass,
} from './classify.ts';
export { rankFailures, type FailureGroup, type Occurrence } from './rank.ts';
