import type { Database, DeskUpgrade } from "./database.ts";
import { headStart } from "./head-start.ts";
import { freshReader, NOTHING_STORED, type Reader } from "./reader.ts";
import { loadScope, oldDeskIn } from "./reading.ts";
import type { Scope, Snapshot } from "./snapshot.ts";

/**
 * Reads the first screen's records without Dexie, which is a sixth of that screen's code. The first write, an upgrade
 * or any trouble loads the `Database`, and all goes through that from then on.
 */
export class LaunchingDatabase {
  private readonly deskUpgrade: DeskUpgrade;
  private superseded?: () => void;
  private early?: () => Reader;
  /** Until the first screen is drawn, reads are answered from the head start. */
  private launching = true;
  private opened = false;
  private newer = false;
  private whole?: Promise<Database>;

  constructor(deskUpgrade: DeskUpgrade) {
    this.deskUpgrade = deskUpgrade;
  }

  onSuperseded(listener: () => void): void {
    this.superseded = listener;
  }

  async open(): Promise<{ newer: boolean }> {
    if (this.whole) return (await this.whole).open();
    this.early = this.opened ? undefined : await this.earlyReader();
    if (!this.early) await this.database();
    return { newer: this.newer };
  }

  private async earlyReader(): Promise<(() => Reader) | undefined> {
    this.opened = true;
    const stored = await headStart;
    if (stored === "none") return () => NOTHING_STORED;
    if (stored === "failed" || !stored.ahead) return undefined;
    const { database, ahead } = stored;
    database.addEventListener("versionchange", ({ newVersion }) => {
      this.early = undefined;
      if (newVersion !== null) this.superseded?.();
    });
    if (await oldDeskIn(ahead, this.deskUpgrade.isOld)) return undefined;
    return () => (this.launching ? ahead : freshReader(database));
  }

  /** From here on, each read asks the database again. */
  launched(): void {
    this.launching = false;
  }

  database(): Promise<Database> {
    this.whole ??= this.openWhole().catch((error: unknown) => {
      this.whole = undefined;
      throw error;
    });
    return this.whole;
  }

  private async openWhole(): Promise<Database> {
    // Reads go on meanwhile, so that a slow download does not pass for failing storage.
    const [stored, { Database }] = await Promise.all([headStart, import("./database.ts")]);
    this.early = undefined;
    if (typeof stored === "object") stored.database.close();
    const database = new Database({ deskUpgrade: this.deskUpgrade });
    database.onSuperseded(() => this.superseded?.());
    this.newer = (await database.open()).newer;
    if (this.newer) this.superseded?.();
    return database;
  }

  async load(scope: Scope, onto: Snapshot): Promise<Snapshot> {
    return this.early ? loadScope(this.early(), scope, onto) : (await this.database()).load(scope, onto);
  }

  /** With storage failing it gives `nothing`, and what is in memory is all that there is. */
  readOr<T>(nothing: NoInfer<T>, read: (database: Database) => Promise<T>): Promise<T> {
    return this.database()
      .then(read)
      .catch(() => nothing);
  }

  readonly commit: Database["commit"] = async (commands, onto) => {
    const database = await this.database();
    if (this.newer) throw new Error("A later release has upgraded the database since this page was launched");
    return database.commit(commands, onto);
  };
}
