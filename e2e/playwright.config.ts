import { defineConfig } from "@playwright/test";
import { findChromium } from "./support/chromium.mjs";

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./support/global-setup.ts",
  // Each test has a server and a browser of its own.
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    // Each click would wait for a dialog or a menu to stop moving. The chat's tests turn motion back on.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic", "--disable-gpu"] },
  },
});
