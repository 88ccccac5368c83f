// @hosts chrome firefox
(async () => {
  try {
    new ReadableStream({}, { highWaterMark: -1 });
  } catch (error) {
    console.log(error.name);
  }
  const stream = new ReadableStream({
    pull(controller) {
      console.log("pull", controller.desiredSize);
      controller.enqueue("chunk");
      controller.close();
    },
  }, { highWaterMark: 0.5 });
  await new Promise((resolve) => setTimeout(resolve));
  for await (const chunk of stream[Symbol.asyncIterator]()) console.log(chunk);
  const reader = stream.getReader();
  await reader.closed;
  reader.releaseLock();
  await reader.closed.catch((error) => console.log("released", error.name));
  customElements.whenDefined("bad").catch((error) => console.log(error.name));
  console.log("after");
})();
