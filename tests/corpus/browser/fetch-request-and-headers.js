// @hosts chrome firefox
// Requests, headers and URLs as snippets build them.
const url = new URL('/search?q=a+b&delay=5#top', 'https://Example.com:443/x');
url.searchParams.append('tag', 'é & ~*');
console.log(url.href, url.searchParams.get('q'), [...url.searchParams.keys()].join());
const request = new Request(url.pathname + url.search, { method: 'PUT', headers: { B: '1', a: '2' }, body: '{"n":1}' });
request.headers.append('b', '3');
console.log(request.method, [...request.headers].join(';'), btoa('hé'), atob('aGk'));
request.clone().json().then(({ n }) => console.log(n)).then(() => fetch(request)).then(({ ok }) => console.log(ok, request.bodyUsed));
