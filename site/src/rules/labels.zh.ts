/**
 * The engine's names for jobs, scripts and source made at run time, by their English. {0} is an address or a
 * selector from the snippet. The name of an API or event is not here, and stays as it is.
 */
export const LABELS: Record<string, string> = {
  script: "脚本",
  module: "模块",
  "(script)": "（脚本）",
  "(module)": "（模块）",
  "inserted script": "插入的脚本",
  "imported script": "导入的脚本",
  "worker script": "Worker 脚本",
  parse: "解析 HTML",
  "end of parsing": "解析结束",
  "load module": "加载模块",
  "load {0}": "加载 {0}",
  "module error": "模块错误",
  "module loader": "模块加载器",

  "thenable job": "跟随 thenable",
  "unwrap value": "取出迭代的值",

  frame: "渲染帧",
  animation: "动画",
  transition: "CSS 过渡",
  "pointer to {0}": "指针移到 {0}",
  "mouseup, click": "mouseup、click",
  broadcast: "广播消息",
  upload: "上传",
  "XMLHttpRequest timeout": "XMLHttpRequest 超时",
  "idle timeout": "空闲回调超时",
  "postTask delay": "postTask 延迟",

  internal: "Node 内部",
  warning: "警告",
  "listener error": "监听器错误",
};

/** What the page's own code says of an engine that failed, and of what the browser's run met. */
export const MISHAPS: Record<string, string> = {
  "the engine's worker could not start": "引擎的 Worker 无法启动",
  "the engine exited": "引擎已退出",
  "the model took over {0} s": "模型运行了超过 {0} 秒",
  "{0} answered {1}": "{0} 返回了 {1}",

  "a worker": "Worker",
  "a worker that is not made from text": "不是由文本创建的 Worker",
  "a worker inside a worker": "在 Worker 中创建的 Worker",
  "a BroadcastChannel in a module worker": "模块 Worker 中的 BroadcastChannel",
  "an external script": "外部脚本",
  "a deferred script": "带 defer 的脚本",
  "a link": "链接跳转",
  "a load under {0}": "受 {0} 限制的加载",
  "a press without a click": "按下后没有完成点击",
  "a click before the page was idle": "页面空闲之前的点击",
  "a click on {0}, not {1}": "点击的是 {0}，而不是 {1}",
  "the keyboard": "键盘输入",
};
