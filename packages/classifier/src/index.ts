export {
  classify,
  type Classification,
  type DocsEvidence,
  type Evidence,
  type FailureClass,
} from './classify.ts';
