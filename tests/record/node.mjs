// Runs a case in a real Node.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const TIMEOUT_MS = 20_000;

function runOnce(binary, file) {
  const { stdout, status, error } = spawnSync(binary, [file], { encoding: "utf8", timeout: TIMEOUT_MS });
  if (error) throw error;
  return { lines: stdout === "" ? [] : stdout.replace(/\n$/, "").split("\n"), exit: status };
}

/** Checks that the binary is the Node that the host models. */
export function openNode(host, binary) {
  const version = execFileSync(binary, ["--version"], { encoding: "utf8" }).trim().slice(1);
  const major = Number.parseInt(version, 10);
  if (host === "node10" ? major !== 10 : major < 24) {
    throw new Error(
      `${binary} is Node ${version}, which is not the host ${host}; name another with --${host} PATH`,
    );
  }
  return {
    version,
    close() {},
    record({ file }, runs) {
      // Inside the checkout, package.json would make a .js case a module.
      const folder = mkdtempSync(join(tmpdir(), "twinloop-"));
      try {
        const copy = join(folder, basename(file));
        copyFileSync(file, copy);
        return Array.from({ length: runs }, () => runOnce(binary, copy));
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}
