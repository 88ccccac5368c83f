// @hosts node
// A missing export fails before the body runs.
import { nothing } from 'node:fs';
console.log(nothing);
