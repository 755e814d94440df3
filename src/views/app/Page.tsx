import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/Button.tsx";
import { Form } from "../../ui/form.tsx";
import { useBackTo } from "./back.ts";
import { homeRoute } from "./routes.ts";

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Where Back leads, or what it does. By default it returns to the last tab. */
  back?: string | (() => void);
  aside?: ReactNode;
  /** A tab bar follows, and takes care of the safe area. */
  tabbed?: boolean;
  children: ReactNode;
}

/** A screen outside the five tabs. An installed iOS app has no Back of its own, so each has one. */
export function Page({ title, subtitle, back = homeRoute(), aside, tabbed, children }: PageProps): ReactNode {
  const backTo = useBackTo();
  return (
    <>
      <title>{`${title} · Quantum Sheet`}</title>
      <header className="flex items-center gap-1 px-1.5 py-3">
        <IconButton label="Back" icon={ArrowLeft} onClick={() => (typeof back === "string" ? backTo(back) : back())} />
        <div className="min-w-0 grow">
          <h1 className="font-display text-[1.75rem] leading-8">{title}</h1>
          {subtitle && <p className="text-sm text-muted">{subtitle}</p>}
        </div>
        {aside}
      </header>
      <main className={`flex min-h-0 grow flex-col ${tabbed ? "" : "pb-(--safe-bottom)"}`}>
        <Form screen>{children}</Form>
      </main>
    </>
  );
}
