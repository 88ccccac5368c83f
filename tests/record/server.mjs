// The loopback server behind a recording: it serves each case as a page, and
// answers the case's requests as the case declares.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

// Lines are kept in the page and fetched later, so that printing queues no task.
const PRELUDE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script>
Object.defineProperty(window, '__lines', { value: [] });
for (const method of ['log', 'info', 'debug', 'warn', 'error']) {
  console[method] = (...args) => void __lines.push(...args.map(String).join(' ').split('\\n'));
}
name = ''; // it outlives a navigation
document.currentScript.remove();
</script>`;

// A case can reach this server and nothing else.
const POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; form-action 'none'";

/** Returns the text after each `@name` comment of a case. */
export function directives(source, name) {
  const comment = new RegExp(`(?://|/\\*|<!--)\\s*@${name}[ \\t]+(.*?)\\s*(?:\\*/|-->|$)`, "gm");
  return [...source.matchAll(comment)].map((match) => match[1]);
}

// The rules are those of engine/directive.
function answerTo(path, source) {
  const query = Object.fromEntries(new URL(path, "http://localhost").searchParams);
  const answer = {
    delay: query.delay ?? 50,
    status: query.status ?? 200,
    type: "application/json",
    body: '{"ok":true}',
  };
  for (const line of directives(source, "response")) {
    const [, words, body] = line.match(/^(.*?)(?:\s+body=(.*))?$/);
    const [pattern, ...fields] = words.split(/\s+/);
    if (pattern === "*" || path.includes(pattern)) {
      const declared = Object.fromEntries(
        fields.map((field) => (field === "fail" ? [field, true] : field.split("="))),
      );
      return { ...answer, ...declared, body: body ?? answer.body };
    }
  }
  return answer;
}

/** Serves one case, on a port of its own. */
export async function serve({ source, kind }) {
  const server = createServer(async (request, response) => {
    if (request.headers["sec-fetch-dest"] === "document") {
      response.writeHead(200, { "content-type": "text/html", "content-security-policy": POLICY });
      response.end(PRELUDE + (kind === "html" ? source : "<body>"));
      return;
    }
    const { delay, status, type, body, fail } = answerTo(request.url, source);
    await sleep(Number(delay));
    if (fail) {
      // A browser would retry a dropped connection, but not a malformed answer.
      response.socket.end("HTTP/1.1 200 OK\r\ncontent-length: 1\r\ncontent-length: 2\r\n\r\n");
      return;
    }
    response.statusCode = Number(status);
    response.setHeaders(new Headers({ "content-type": type, "cache-control": "no-store" })).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
