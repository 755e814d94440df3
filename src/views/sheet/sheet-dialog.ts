export interface SheetDialog {
  name:
    | "endurance"
    | "lifeblood"
    | "armor"
    | "speed"
    | "food"
    | "status"
    | "conditions"
    | "damage"
    | "heal"
    | "rest"
    | "roller"
    | "night"
    | "days"
    | "spell"
    | "study"
    | "companion"
    | "add-companion"
    | "adventure";
  id?: string;
}

export type Opener = (dialog: SheetDialog | undefined) => void;
