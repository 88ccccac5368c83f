// @hosts chrome firefox node
// Exports are ordinary declarations, and every form of them may stand in a snippet.
export async function load() { return 'loaded'; }
export class Store {}
const value = await load()
export { value as renamed, Store as Other }
export default async () => 'unused';
export let { a, b = 2 } = { a: 1 };
console.log(value, Store.name, a + b, typeof import.meta.url, /export default/.source);
