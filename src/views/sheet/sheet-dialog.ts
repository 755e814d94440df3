export interface SheetDialog {
  name: keyof typeof DIALOGS;
  id?: string;
}

export type Opener = (dialog: SheetDialog | undefined) => void;
