export interface SheetDialog {
  name:
    | "endurance"
    | "lifeblood"
    | "armor"
    | "speed"
    | "rank"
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
