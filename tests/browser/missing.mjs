// Prints the Debian packages of the browsers that the tests need and cannot find.

import { findBrowser, hosts } from "./launch.mjs";

const packages = { chrome: "chromium", firefox: "firefox-esr" };
const missing = hosts.filter((host) => !findBrowser(host));
console.log(missing.map((host) => packages[host]).join(" "));
