/**
 * The engine's stop messages and hints have no codes, so they are known by their English. Each {0} or
 * {1} stands for a name, a number, another sentence or one of the phrases in phrases.zh.ts.
 */
export const SENTENCES: Record<string, string> = {
  "The step budget of {0} is used up: the snippet may never end.":
    "{0} 步的预算已用完：这段代码可能永远不会结束。",
  "The step budget of {0} is used up: microtasks keep queueing more, which starves every task.":
    "{0} 步的预算已用完：微任务不断排入新的微任务，所有任务都轮不上。",
  "The busy-wait budget of {0} turns is used up: the wait may never end.":
    "忙等待的 {0} 轮预算已用完：这个等待可能永远不会结束。",
  "The virtual time budget of {0} minutes is used up: a timer may repeat for ever.":
    "{0} 分钟的虚拟时间预算已用完：某个定时器可能会一直重复下去。",
  "The budget of {0} pending tasks is used up: callbacks may be multiplying.":
    "{0} 个待处理任务的预算已用完：回调可能在成倍增加。",
  "The call stack budget is used up: the recursion may never end.":
    "调用栈的预算已用完：递归可能永远不会结束。",
  "The memory budget of {0} MB is used up.": "{0} MB 的内存预算已用完。",
  "One operation has used up the memory or the call stack.": "单个操作耗尽了内存或调用栈。",
  "The run has spent {0} on slow operations: it may never end.":
    "运行已在缓慢的操作上花了 {0}，可能永远不会结束。",
  "The time budget of {0} is used up.": "{0} 的时间预算已用完。",
  "One operation, such as a regular expression that backtracks, has run for {0}.":
    "单个操作（比如不断回溯的正则表达式）已经运行了 {0}。",
  "The output budget of {0} bytes is used up.": "{0} 字节的输出预算已用完。",
  "The output budget of {0} lines is used up.": "{0} 行的输出预算已用完。",
  "The budget of {0} bytes of source made at run time is used up.": "运行时生成的代码已用完 {0} 字节的预算。",
  "The budget of {0} workers is used up.": "{0} 个 Worker 的预算已用完。",
  "The budget of {0} DOM nodes is used up.": "{0} 个 DOM 节点的预算已用完。",
  "The code is nested more deeply than the limit of {0} levels.": "代码的嵌套超过了 {0} 层的上限。",
  "The process would wait for ever: a MessagePort that listens keeps it alive until it is closed or unref'd.":
    "进程会一直等下去：正在监听的 MessagePort 会让它保持运行，直到端口被关闭或 unref。",

  "Importing {0} is not modelled: a snippet has no other files or packages.":
    "模型不支持导入 {0}：代码片段没有其他文件或依赖包。",
  "{0} is not modelled.": "模型尚不支持：{0}。",
  "Twinloop failed on this snippet: {0}": "Twinloop 处理这段代码时出错：{0}",

  "The snippet is longer than the limit of {0} bytes.": "代码超过了 {0} 字节的上限。",
  "The snippet is not UTF-8 text. Save it as UTF-8.": "代码不是 UTF-8 文本，请以 UTF-8 编码保存。",
  "There is no host {0}. The hosts are {1}.": "没有名为 {0} 的宿主。可用的宿主有：{1}。",
  "There is no kind {0}. The kinds are js, mjs and html.":
    "没有名为 {0} 的代码类型。可用的类型有 js、mjs 和 html。",
  "Node runs no HTML. Choose a browser host, such as chrome.":
    "Node 不能运行 HTML，请选择浏览器宿主，比如 Chrome。",
  "Node 10 runs no ES modules. Choose the host node, or use require.":
    "Node 10 不能运行 ES 模块，请选择 Node.js 宿主，或者改用 require。",
  "The schedule does not fit this snippet and host.": "这个调度顺序不适用于当前的代码和宿主。",
  "Cannot click {0}: {1}.": "无法点击 {0}：{1}。",
  "@file needs a path, as in @file ./file.txt Hello.": "@file 需要一个路径，例如 @file ./file.txt Hello。",
  "@{0} {1}.": "@{0} {1}。",

  "This is a Markdown code fence. Remove the lines with {0} and keep the code between them.":
    "这是 Markdown 的代码围栏。请删掉带 {0} 的行，只保留中间的代码。",
  "Invalid token {0}: a curly quote. JavaScript needs a straight ' or \".":
    "无效的符号 {0}：这是弯引号，JavaScript 需要半角的 ' 或 \"。",
  "Invalid token {0}: full-width punctuation. JavaScript needs the half-width {1}.":
    "无效的符号 {0}：这是全角标点，JavaScript 需要半角的 {1}。",
  "Invalid token {0}: full-width punctuation. JavaScript needs the ASCII form.":
    "无效的符号 {0}：这是全角标点，JavaScript 需要对应的半角符号。",
  "Invalid token: the character {0} cannot stand outside a string or comment.":
    "无效的符号：字符 {0} 只能出现在字符串或注释中。",
  "await is only valid in async functions and at the top level of a module. {0}":
    "await 只能用在 async 函数中或模块的顶层。{0}",
  "Cannot use import statement outside a module. {0} Even then it cannot import a package or another file.":
    "import 语句只能用在模块中。{0}即使是模块，也不能导入依赖包或其他文件。",
  "Invalid token: a terminal's colour code. Copy the code as plain text.":
    "无效的符号：这是终端的颜色代码，请以纯文本形式复制代码。",
  "This looks like escaped HTML: write >, < and & in place of &gt;, &lt; and &amp;.":
    "这看起来是转义后的 HTML：请把 &gt;、&lt; 和 &amp; 改回 >、< 和 &。",
  "This looks like a line number or a prompt that was copied with the code.":
    "这看起来是随代码一起复制过来的行号或提示符。",
  "To run the snippet as a module, give it the kind or file ending mjs.":
    "要作为模块运行，请把代码类型改为“模块”。",
  "This looks like TypeScript: remove the types, as only JavaScript runs here.":
    "这看起来是 TypeScript：这里只能运行 JavaScript，请去掉类型。",
  "This looks like markup: give the snippet the kind or file ending html.":
    "这看起来是 HTML：请把代码类型改为 HTML。",
  "This looks like JSX, which browsers do not run.": "这看起来是 JSX，浏览器不能直接运行。",
  "The model does not know using declarations.": "模型不支持 using 声明。",
  "The model does not know the flags d and v, though today's browsers do.":
    "模型不支持正则表达式的 d 和 v 标志，虽然现在的浏览器支持。",

  "Browsers have no {0}; the node host has it.": "浏览器中没有 {0}，Node.js 宿主才有。",
  "The chrome host has {0}.": "Chrome 宿主有 {0}。",
  "The firefox host has {0}.": "Firefox 宿主有 {0}。",
  "Only a page has {0}; a worker does not.": "只有页面才有 {0}，Worker 中没有。",
  "An ES module has no {0}. Use import, or run the snippet as a .js script.":
    "ES 模块中没有 {0}。请使用 import，或者把代码作为脚本运行。",
  "Node 10 has no module {0}. The host node has it.": "Node 10 没有 {0} 模块，Node.js 宿主才有。",
  "Node 10 has no {0}. The host node has it.": "Node 10 没有 {0}，Node.js 宿主才有。",
  "Node has no {0}. A browser host, such as chrome, has it.": "Node 中没有 {0}，Chrome 等浏览器宿主才有。",
  "A snippet is one file, and can load only Node's built-in modules.":
    "代码片段只有一个文件，只能加载 Node 的内置模块。",
  "No packages are installed here; a snippet can load only Node's built-in modules.":
    "这里没有安装任何依赖包，代码片段只能加载 Node 的内置模块。",
  "ENOENT: there is no {0}. {1}": "ENOENT：{0} 不存在。{1}",
  "Files are virtual here. To declare this one, add the comment: // @file {0} its text":
    "这里的文件是虚拟的。要声明这个文件，请添加注释：// @file {0} 文件内容",
};
