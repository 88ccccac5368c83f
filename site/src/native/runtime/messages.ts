// Messages on ports, broadcast channels and the window. Each receiver gets them in the order in which
// they were sent, so a queue of numbers tells which one has arrived.

import { append, apply, inFrame, intercept, interceptNew, listen, now, post, uncurry } from "./patch.ts";
import { arrive, barrier, expect, limitWaiting, type Registration, register } from "./pending.ts";

/** Returns the queue of the messages that are on their way to a target. */
function inbox(target: EventTarget, source: unknown = null): Registration[] {
  const ids: Registration[] = [];
  const receive = (event: Event): void => {
    if (event.isTrusted && (event as MessageEvent).source === source && ids.length > 0)
      arrive(ids.shift() as Registration);
  };
  listen(target, "message", receive, true);
  return ids;
}

// A message to a port or channel may never arrive, so the run waits for an echo and not for each one.

function numberPortMessages(): void {
  const echo = new MessageChannel();
  const use = barrier((back) => {
    echo.port2.onmessage = back;
    post(echo.port1, null);
  });
  const peers = new WeakMap<MessagePort, Registration[]>();
  interceptNew<MessageChannel>("MessageChannel", (real) => {
    const channel = real();
    peers.set(channel.port1, inbox(channel.port2)).set(channel.port2, inbox(channel.port1));
    return channel;
  });
  intercept(MessagePort.prototype, "postMessage", (real, args, port) => {
    apply(real, undefined, args);
    use();
    const ids = peers.get(port) ?? [];
    append(ids, register("message"));
    limitWaiting(ids.length);
  });
}

function numberBroadcasts(): void {
  const broadcast = uncurry(BroadcastChannel.prototype.postMessage);
  let echo: [BroadcastChannel, BroadcastChannel] | undefined;
  const use = barrier((back) => {
    const name = `twinloop ${now()}`;
    echo ??= [new BroadcastChannel(name), new BroadcastChannel(name)];
    echo[1].onmessage = back;
    broadcast(echo[0], null);
  });
  const open = new Map<BroadcastChannel, Registration[]>();
  interceptNew<BroadcastChannel>("BroadcastChannel", (real, args) => {
    const channel = apply(real, undefined, args);
    open.set(channel, inbox(channel));
    return channel;
  });
  intercept(BroadcastChannel.prototype, "close", (real, _, channel) => {
    open.delete(channel);
    real();
  });
  intercept(BroadcastChannel.prototype, "postMessage", (real, args, sender) => {
    apply(real, undefined, args);
    use();
    open.forEach((ids, channel) => {
      if (channel !== sender && channel.name === sender.name) append(ids, register("broadcast"));
    });
  });
}

function countWindowMessages(): void {
  const ids = inbox(window, window);
  intercept(globalThis, "postMessage", (real, args) => {
    // The frame's origin has no name, so `location.origin` is no target that the browser accepts.
    if (args[1] === "null") args[1] = "/";
    apply(real, undefined, args);
    const target = (typeof args[1] === "string" ? args[1] : args[1]?.targetOrigin) ?? "/";
    if (target === "*" || target === "/") append(ids, expect("postMessage"));
  });
}

export function installMessages(): void {
  numberPortMessages();
  numberBroadcasts();
  if (inFrame) countWindowMessages();
}
