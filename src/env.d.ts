declare const APP_VERSION: string;

interface Window {
  /** Only in Chromium. */
  launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void };
}
