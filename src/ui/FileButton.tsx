import { Upload } from "lucide-react";
import type { ReactNode } from "react";

export function FileButton({ label, onOpen }: { label: string; onOpen(file: File): void }): ReactNode {
  return (
    <label className="button relative bg-raised outline-offset-2 outline-warn has-focus-visible:outline-2">
      <Upload size={20} aria-hidden />
      {label}
      {/* No `accept`: phones grey out good files whose type they guess wrong. */}
      <input
        type="file"
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onOpen(file);
          target.value = "";
        }}
      />
    </label>
  );
}
