import { create } from "zustand";
import { askForPersistence } from "./persistence.ts";

/** `install` is set while the browser offers its own install prompt. */
export const useInstall = create<{ install?: () => void }>(() => ({}));

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  useInstall.setState({
    install() {
      if ("prompt" in event && typeof event.prompt === "function") event.prompt();
      useInstall.setState({ install: undefined });
    },
  });
});

addEventListener("appinstalled", askForPersistence);
