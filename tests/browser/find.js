import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const { PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;

const BROWSERS = {
  chrome: {
    variable: "CHROME_PATH",
    // The headless shell is Chromium without its window, and opens a tab at half the cost.
    commands: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      ...[PROGRAMFILES, LOCALAPPDATA].map((root) =>
        join(root, "Google/Chrome/Application/chrome.exe"),
      ),
    ],
  },
  firefox: {
    variable: "FIREFOX_PATH",
    commands: ["firefox", "firefox-esr"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      join(PROGRAMFILES, "Mozilla Firefox/firefox.exe"),
    ],
  },
  // Safari's engine, JavaScriptCore, as a shell with no page.
  jsc: {
    variable: "JSC_PATH",
    commands: ["jsc"],
    places: ["/System/Library/Frameworks/JavaScriptCore.framework/Versions/A/Helpers/jsc"],
  },
};

/** The path of an installed "chrome", "firefox" or "jsc", or undefined. */
export const findBrowser = (name) => {
  const { variable, commands, places } = BROWSERS[name];
  const onPath = commands.flatMap((each) =>
    PATH.split(delimiter).map((folder) => join(folder, each)),
  );
  const candidates = process.env[variable] ? [process.env[variable]] : [...onPath, ...places];
  return candidates.find((path) => existsSync(path));
};

/** Under CI=true, a missing engine fails its tests. Windows has no package of jsc. */
export const isRequired = (name) =>
  process.env.CI === "true" && (name !== "jsc" || process.platform !== "win32");

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

/** Chromium draws parts of its own window as web pages, which makes a new tab cost four times as much. */
const LEAN = [
  "--disable-gpu",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
];

/** What puppeteer needs to start it. */
export const launchOptions = (name) => {
  const executablePath = findBrowser(name);
  if (executablePath === undefined)
    throw new Error(`Install ${name}, or set ${BROWSERS[name].variable} to its path.`);
  // Chromium will not start its sandbox as root, which is how CI machines often run.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return {
    browser: name,
    executablePath,
    args: name === "chrome" ? [...QUIET, ...LEAN, ...asRoot] : [],
  };
};
