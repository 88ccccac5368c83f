// @hosts chrome firefox
// A response's body arrives as a chunk, and then ends.
fetch('/data?delay=10').then(async (response) => {
  const reader = response.body.getReader();
  console.log(response.bodyUsed, response.body.locked);
  await response.text().catch((e) => console.log(e.name));
  for (let r; !(r = await reader.read()).done;) console.log(r.value.length, response.bodyUsed);
  console.log('done');
});
