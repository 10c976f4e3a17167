export { scoreDimensions, type DimensionScores } from './dimensions.ts';
