// @hosts chrome firefox
// The second promise rejects while the first is awaited, so it is reported before it is handled.
onunhandledrejection = ({ reason }) => console.log('unhandledrejection', reason);
onrejectionhandled = ({ reason }) => console.log('rejectionhandled', reason);
(async () => {
  const slow = new Promise((resolve) => setTimeout(resolve, 60));
  const fast = new Promise((resolve, reject) => setTimeout(reject, 10, 'fast'));
  try {
    await slow;
    await fast;
  } catch (reason) {
    console.log('caught', reason);
  }
  setTimeout(() => console.log('timeout'));
})();
