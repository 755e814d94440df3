import { Component, type ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Hint } from "../../ui/layout.tsx";

interface CrashGuardProps {
  /** Drawn in place of the crash screen. */
  fallback?: ReactNode;
  onBackUp?(): void;
  children: ReactNode;
}

/** Keeps a fault in one screen from trapping the characters behind a blank page. */
export class CrashGuard extends Component<CrashGuardProps, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: String(error) };
  }

  private readonly leave = (): void => {
    location.hash = "/characters";
    setTimeout(() => this.setState({ fault: undefined }));
  };

  override render(): ReactNode {
    if (!this.state.fault) return this.props.children;
    if (this.props.fallback !== undefined) return this.props.fallback;
    return (
      <main className="grid gap-3 p-4">
        <h1 className="font-display text-3xl">This screen could not be shown</h1>
        <p role="alert">Your characters are untouched. Take a backup, then reload.</p>
        <Button look="primary" onClick={this.props.onBackUp}>
          Back up everything
        </Button>
        <a href="rescue.html" className="button bg-raised">
          Rescue the raw data
        </a>
        <Button onClick={this.leave}>Go to Characters</Button>
        <Button onClick={() => location.reload()}>Reload</Button>
        <Hint>{this.state.fault}</Hint>
      </main>
    );
  }
}
