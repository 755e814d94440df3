import type { LucideIcon } from "lucide-react";
import { memo, type ReactNode } from "react";

/** An icon that only decorates. Lucide builds its picture afresh on each drawing, so this spares it that. */
export const Glyph = memo(function Glyph({ icon: Icon, size }: { icon: LucideIcon; size: number }): ReactNode {
  return <Icon size={size} aria-hidden />;
});
