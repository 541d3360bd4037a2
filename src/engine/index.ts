export { describeUnknown, type FieldPath, nearest, ScatheError } from './errors.ts';
export { limits } from './limits.ts';
export { plainText } from './messages/plain-text.ts';
