// @hosts chrome firefox
const api = { fetch };
api.fetch("/a").catch((error) => console.log(error.name));
console.log("no throw", fetch.length);
