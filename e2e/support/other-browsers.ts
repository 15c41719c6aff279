import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./chromium.js";

// Playwright drives only its own builds of these engines. Each driver here gives the same few
// calls for the system's: `open`, `click`, `type`, `evaluate` and `close`.

async function startFirefox(executablePath, env) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env,
    timeout: 60_000,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\ue007";

async function startWebKit(driverPath, env) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "itsumoji-webkit-"));
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...env, HOME: home, TMPDIR: home },
  });
  async function stop() {
    process.kill(-driver.pid);
    await once(driver, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }

  const { sessionId } = await expect(() => call("/status"))
    .toPass({ timeout: 30_000 })
    .then(() => call("/session", { capabilities: {} }))
    .catch((error) => stop().then(() => Promise.reject(error)));
  const session = `/session/${sessionId}`;
  async function act(selector, action, body) {
    const found = await call(`${session}/element`, { using: "css selector", value: selector });
    await call(`${session}/element/${found[ELEMENT]}/${action}`, body);
  }
  return {
    open: (url) => call(`${session}/url`, { url }),
    click: (selector) => act(selector, "click", {}),
    type: (selector, text) => act(selector, "value", { text: text.replaceAll("\n", ENTER) }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}

/** `program` is undefined where the browser is not installed. */
export const OTHER_BROWSERS = [
  { name: "Firefox", program: findProgram("firefox-esr", "firefox"), start: startFirefox },
  {
    name: "WebKit",
    program: findProgram("xvfb-run") && findProgram("WebKitWebDriver"),
    start: startWebKit,
  },
];
