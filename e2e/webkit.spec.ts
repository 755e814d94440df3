import { expect } from "@playwright/test";
import { startCommand } from "./support/server.ts";
import { test } from "./support/webkit.ts";

test("in WebKit, a character is made, played, and found again with no server", async ({ webkit }) => {
  const server = await startCommand();
  try {
    await webkit.send("url", { url: server.url });
    // With every die a 1, the character is always the same human, whose night asks no questions.
    await webkit.loadDice(...Array(100).fill(1));
    await webkit.tap("New character", "Random character");
    await webkit.expectText("main").toContain("Combat level 3 +3");

    await webkit.loadDice(5, 4);
    await webkit.tap("Combat");
    await webkit.expectText("dialog[open]").toContain("12 Combat +3");

    await webkit.tap("Done", "Rations");
    await webkit.expectText("main").toContain("Rations 6");
    await webkit.tap("End day", "Apply");
    await webkit.expectText("main").toContain("Rations 4");

    await webkit.expectValue(() => navigator.serviceWorker.controller?.state).toBe("activated");
  } finally {
    await server.stop();
  }
  await expect(fetch(server.url)).rejects.toThrow();

  const name = await webkit.text("h1");
  expect(name).not.toBe("");
  await webkit.send("refresh");
  // The page from before the reload would pass every check below.
  await webkit.expectValue(() => performance.getEntriesByType("navigation")[0]?.type).toBe("reload");
  await webkit.expectText("h1").toBe(name);
  await webkit.expectText("header").toContain("Day 2");
  await webkit.expectText("main").toContain("Rations 4");
});
