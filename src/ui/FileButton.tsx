import { type LucideIcon, Upload } from "lucide-react";
import type { ReactNode } from "react";

interface FileButtonProps {
  label: string;
  /** Only for pictures: phones grey out good text files whose type they guess wrong. */
  accept?: "image/*";
  /** Opens a camera in place of the files. Android 14's picker has none of its own. */
  capture?: "environment";
  icon?: LucideIcon;
  multiple?: boolean;
  onOpen(file: File, ...more: File[]): void;
}

export function FileButton({
  label,
  accept,
  capture,
  icon: Icon = Upload,
  multiple,
  onOpen,
}: FileButtonProps): ReactNode {
  return (
    <label className="button relative bg-raised outline-offset-2 outline-warn has-focus-visible:outline-2">
      <Icon size={20} aria-hidden />
      {label}
      <input
        type="file"
        accept={accept}
        capture={capture}
        multiple={multiple}
        className="absolute inset-0 w-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          const [file, ...more] = target.files ?? [];
          if (file) onOpen(file, ...more);
          target.value = "";
        }}
      />
    </label>
  );
}
