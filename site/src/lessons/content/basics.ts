import type { Chapter } from "../lesson.ts";

export const basics: Chapter = {
  title: { en: "One thread and a loop", zh: "单线程与事件循环" },
  lessons: [
    {
      id: "one-thread",
      title: { en: "Why one thread", zh: "为什么是单线程" },
      setup: {
        en: "A page runs its JavaScript on one thread, one piece at a time. Can the timer empty the account between the check and the payment? Press Step to watch the model, then Run to try your own browser.",
        zh: "页面上的 JavaScript 只在一个线程上运行，一次只做一件事。定时器能不能赶在检查和扣款之间把余额清零？点击“前进”观察模型，再点击“运行”用你的浏览器试一试。",
      },
      point: {
        en: "It cannot: running code is never interrupted by a callback. That is what one thread buys. Your variables and the DOM do not change under you, so you need no locks. The event loop only decides what runs next.",
        zh: "不能：正在运行的代码不会被回调打断。这正是单线程的好处：变量和 DOM 不会在你使用的中途被改掉，所以不需要加锁。事件循环只决定接下来运行什么。",
      },
      code: `let balance = 100;

setTimeout(function empty() {
  balance = 0;
  console.log("emptied:", balance);
}, 0);

if (balance >= 30) {
  console.log("checked:", balance);
  balance -= 30;
  console.log("paid:", balance);
}
`,
      lines: ["checked: 100", "paid: 70", "emptied: 0"],
      certainty: "guaranteed",
    },
    {
      id: "stack-heap-queues",
      title: { en: "Stack, heap and queues", zh: "栈、堆与队列" },
      setup: {
        en: "The call stack holds the calls in progress. The heap holds objects. A queue holds callbacks that are ready and wait for their turn. Step through, and watch `later` move from its queue to the stack.",
        zh: "调用栈保存正在进行的调用，堆保存对象，队列保存已经就绪、等待轮到自己的回调。一步步执行，看 `later` 如何从队列移到调用栈上。",
      },
      point: {
        en: "`later` starts only once the stack is empty. By then `shop` has returned, but `cart` lives on in the heap because `later` still refers to it. The callback sees the object as it is now, not as it was when the timer was set.",
        zh: "`later` 要等调用栈清空才会开始。那时 `shop` 早已返回，但 `later` 还引用着 `cart`，所以它仍留在堆中。回调看到的是对象现在的样子，而不是设置定时器时的样子。",
      },
      code: `function show(when, cart) {
  console.log(when, cart.items);
}

function shop() {
  const cart = { items: 1 };
  setTimeout(function later() {
    show("later:", cart);
  }, 0);
  show("now:", cart);
  cart.items = 2;
}

shop();
console.log("shop has returned");
`,
      lines: ["now: 1", "shop has returned", "later: 2"],
      certainty: "guaranteed",
    },
    {
      id: "blocking",
      title: { en: "Blocking", zh: "阻塞" },
      setup: {
        en: "This loop keeps the thread busy for 300 ms. A timer and a promise are both ready long before it ends, and the function is even marked `async`.",
        zh: "这个循环会让线程忙上 300 毫秒。定时器和 Promise 早在它结束之前就已就绪，而且这个函数还标了 `async`。",
      },
      point: {
        en: "Both must wait, and so would a click. `async` moves nothing to another thread: up to its first `await`, the function runs like any other. To keep a page responsive, cut long work into tasks or give it to a worker.",
        zh: "两者都只能等着，用户的点击也一样。`async` 不会把代码移到别的线程：在第一个 `await` 之前，它和普通函数一样运行。想让页面保持响应，就把耗时的工作拆成多个任务，或者交给 Worker。",
      },
      code: `setTimeout(() => console.log("timer"), 0);
Promise.resolve().then(() => console.log("promise"));

async function crunch() {
  console.log("busy");
  const end = Date.now() + 300;
  while (Date.now() < end) {}
  console.log("free");
}

crunch();
console.log("script ends");
`,
      lines: ["busy", "free", "script ends", "promise", "timer"],
      certainty: "guaranteed",
    },
    {
      id: "workers",
      title: { en: "Workers: a second loop", zh: "Worker：另一个事件循环" },
      setup: {
        en: "A worker is another thread, with its own stack, heap and event loop. It has no DOM, and here it talks to the page through messages, which are copied. This one is busy for 600 ms.",
        zh: "Worker 是另一个线程，有自己的调用栈、堆和事件循环。它访问不了 DOM，在这里通过消息与页面通信，消息的内容会被复制。这个 Worker 会忙上 600 毫秒。",
      },
      point: {
        en: "The page's timer fires while the worker is still busy, since blocking one loop does not block the other. The answer comes back as an ordinary task of the page, so the page's code still runs one piece at a time. (The model steps through the worker's task in one go, and holds the answer back until it is due.)",
        zh: "Worker 还在忙的时候，页面的定时器就触发了，因为一个循环被阻塞不会影响另一个。结果以普通任务的形式回到页面，所以页面的代码依然一次只运行一段。（模型会一口气走完 Worker 的任务，再把结果留到该送达的时刻。）",
      },
      code: `const source = \`onmessage = ({ data }) => {
  const end = Date.now() + 600;
  while (Date.now() < end) {}
  postMessage(data * 2);
};\`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));

worker.onmessage = ({ data }) => {
  console.log("answer:", data);
  worker.terminate();
};
worker.postMessage(21);

setTimeout(() => console.log("the page is free"), 100);
console.log("sent");
`,
      lines: ["sent", "the page is free", "answer: 42"],
      certainty: "stable",
    },
    {
      id: "callbacks-and-io",
      title: { en: "Callbacks and I/O", zh: "回调与 I/O" },
      setup: {
        en: "The thread does not wait for the network. It hands each request to the browser, with a callback for the answer, and goes on. The network is simulated here: `delay` is how many milliseconds a response takes.",
        zh: "线程不会干等网络。它把请求连同处理结果的回调一起交给浏览器，然后继续往下执行。这里的网络是模拟的：`delay` 表示响应需要多少毫秒。",
      },
      point: {
        en: "Both requests are under way at once, and the answers come in the order in which they finish, not the order of asking. Being a callback does not make a function asynchronous: `forEach` calls its own at once.",
        zh: "两个请求同时进行，结果按完成的先后到达，与发出的顺序无关。另外，回调不一定是异步的：`forEach` 会立即调用它的回调。",
      },
      code: `const requests = [["slow", 600], ["quick", 50]];

requests.forEach(([name, delay]) => {
  console.log("ask", name);
  fetch("/data?delay=" + delay).then(() => {
    console.log("got", name);
  });
});

console.log("script ends");
`,
      lines: ["ask slow", "ask quick", "script ends", "got quick", "got slow"],
      certainty: "stable",
    },
    {
      id: "xhr-handler-after-send",
      title: { en: "A handler set after send", zh: "在 send 之后才设置处理函数" },
      setup: {
        en: "This request is sent first, and gets its `onload` handler 200 ms later, though the response takes only 10 ms. Is the event missed?",
        zh: "这个请求先发出，200 毫秒之后才设置 `onload`，而响应只需要 10 毫秒。事件会不会被错过？",
      },
      point: {
        en: "No. The response can only queue a task, and that task cannot start before the script ends. The handler is looked up when the event fires. So it is safe to set one anywhere in the task that called `send`; a later task may be too late.",
        zh: "不会。响应到达后只能排入一个任务，而这个任务要等脚本结束才能开始；处理函数是在事件触发时才查找的。所以只要还在调用 `send` 的那个任务里，什么时候设置都来得及；等到之后的任务就可能晚了。",
      },
      code: `const xhr = new XMLHttpRequest();
xhr.open("GET", "/data?delay=10");
xhr.send();
console.log("sent");

const end = Date.now() + 200;
while (Date.now() < end) {}

xhr.onload = () => console.log("loaded:", xhr.status);
console.log("handler set");
`,
      lines: ["sent", "handler set", "loaded: 200"],
      certainty: "guaranteed",
    },
    {
      id: "tasks-and-microtasks",
      title: { en: "Tasks and microtasks", zh: "任务与微任务" },
      setup: {
        en: "A timer's callback is a task, often called a macrotask. The callbacks of `then` and `queueMicrotask` are microtasks, and have a queue of their own.",
        zh: "定时器的回调是任务，也常被称为宏任务。`then` 和 `queueMicrotask` 的回调是微任务，它们有自己单独的队列。",
      },
      point: {
        en: "The loop runs one task, then every microtask, including those queued meanwhile, and only then the next task. The script is itself a task. So a microtask overtakes a timer that was set before it.",
        zh: "事件循环先运行一个任务，再运行所有微任务（包括期间新加入的），然后才轮到下一个任务。脚本本身也是一个任务。所以微任务会赶在比它更早设置的定时器之前。",
      },
      code: `setTimeout(() => {
  console.log("timer A");
  queueMicrotask(() => console.log("microtask of A"));
}, 0);
setTimeout(() => console.log("timer B"), 0);

Promise.resolve().then(() => {
  console.log("then");
  queueMicrotask(() => console.log("nested microtask"));
});

console.log("script");
`,
      lines: ["script", "then", "nested microtask", "timer A", "microtask of A", "timer B"],
      certainty: "guaranteed",
    },
  ],
};
