// @hosts chrome firefox
// A body is read through a decoder, as the clients of event streams do.
// @response /chat type=text/event-stream delay=20 body=data: hello
(async () => { const res = await fetch('/chat', { method: 'POST', body: '{}' }); const reader = res.body.pipeThrough(new TextDecoderStream()).getReader();
  for (;;) { const { value, done } = await reader.read(); if (done) break; console.log(value); } })();
