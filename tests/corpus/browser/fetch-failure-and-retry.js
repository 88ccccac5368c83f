// @hosts chrome firefox
// @response /down fail delay=10
// @response /up status=201 type=text/plain body=made it
// A network error rejects; an answer that the case declares has its status, type and body.
(async () => {
  for (const url of ['/down', '/up']) {
    try {
      const response = await fetch(url, { method: 'post', body: 'x' });
      console.log(response.status, response.statusText, response.headers.get('Content-Type'));
      await response.clone().json().catch((error) => console.log(error.name));
      console.log(await response.text(), response.bodyUsed);
    } catch (error) {
      console.log(url, error.name);
    }
  }
})();
